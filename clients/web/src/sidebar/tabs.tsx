// The papers under the decision, one at a time.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dispatches } from "../couriers/dispatches";
import type { Session } from "../game/session";
import { TabList } from "../parts/tab-list";
import { Unread } from "../parts/unread";
import { Roll } from "../players/roll";
import type { View } from "../protocol";
import { useStore } from "../store";
import { Chat } from "../talk/chat";
import { InView } from "./in-view";
import { Log } from "./log";
import { Panels } from "./panels";

const TABS = ["Orders", "Log", "Forces", "Players", "In view", "Chat"] as const;
type Tab = (typeof TABS)[number];

interface Props {
  session: Session;
  view: View;
}

function Contents({ session, view, tab }: Props & { tab: Tab }): VNode {
  switch (tab) {
    case "Orders":
      return <Dispatches session={session} view={view} />;
    case "Log":
      return (
        <Log
          log={session.playback.state.log}
          seats={view.seats}
          sides={view.sides}
          ruleset={view.ruleset}
          you={view.you}
        />
      );
    case "Forces":
      return <Panels session={session} view={view} />;
    case "Players":
      return <Roll view={session.playback.state.present ?? view} signals={session.connection.signals} />;
    case "In view":
      return <InView session={session} view={view} />;
    case "Chat":
      return <Chat session={session} view={view} />;
  }
}

function UnreadChat({ session: { talk } }: Pick<Props, "session">): VNode {
  useStore(talk);
  return <Unread count={talk.unread} />;
}

export function Tabs({ session, view }: Props): VNode {
  const [chosen, choose] = useState<{ tab: Tab } | undefined>(undefined);
  const panel = useRef<HTMLDivElement>(null);
  const needs: Partial<Record<Tab, unknown>> = { Orders: view.couriers, Chat: view.you, Players: view.sides };
  const tabs = TABS.filter((tab) => !(tab in needs) || needs[tab]);
  const shown = tabs.find((tab) => tab === chosen?.tab) ?? tabs[0] ?? "Log";
  // On a phone it may lie below the screen.
  useLayoutEffect(() => void (chosen && panel.current?.scrollIntoView({ block: "nearest" })), [chosen]);
  return (
    <div class="papers">
      <TabList
        tabs={tabs}
        shown={shown}
        onChoose={(tab) => choose({ tab })}
        badge={(tab) => tab === "Chat" && <UnreadChat session={session} />}
      />
      <div ref={panel} role="tabpanel" aria-label={shown}>
        <Contents session={session} view={view} tab={shown} />
      </div>
    </div>
  );
}
