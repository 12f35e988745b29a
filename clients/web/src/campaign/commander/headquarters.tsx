// A commander's page.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Invitations } from "../../game/invitations";
import type { Playback } from "../../game/playback";
import { Complaint } from "../../parts/notice";
import { confirmed } from "../../parts/question";
import { Unread } from "../../parts/unread";
import { recall, remember, typedKey } from "../../saved";
import { useStore } from "../../store";
import { counted } from "../../words";
import { PastBattles } from "../battles/losses";
import { Deadline } from "../deadline";
import { Folder, useTab } from "../folder";
import { Notices, noticesIn } from "../notices";
import { lateIn, Players } from "../players";
import { ownChannel, type Room, takesOrders, useSender } from "../room";
import { RosterExport, RosterTable } from "../roster";
import { WarMap } from "../war-map";
import { openContacts } from "./contacts";
import { Letters, lettersReceived } from "./letters";
import { Orders } from "./orders";
import { Reports, reportsOf } from "./reports";

const TABS = ["Orders", "Report", "Letters", "Roster", "Players"] as const;
type Tab = (typeof TABS)[number];

/** How many of `count` things he has not seen. They are all seen once he is `looking`. */
function useUnread({ game, seat }: Room, name: string, count: number, looking: boolean): number {
  const key = `${name}.${game}.${seat?.role}`;
  useLayoutEffect(() => void (looking && remember(key, String(count))), [looking, count]);
  return looking ? 0 : Math.max(count - Number(recall(key) ?? 0), 0);
}

/** The day may be marched as soon as he is ready, and what is still on his desk would miss it. */
async function mayLeaveDrafts({ seat }: Room): Promise<boolean> {
  const unsent = ["letter", "note"].filter((name) => recall(typedKey(seat, name)) !== undefined);
  return (
    unsent.length === 0 ||
    confirmed({
      title: "Go on without it?",
      text: `You have not sent the ${unsent.join(" and the ")} that you were writing. Your words are kept, but they will not go today unless you send them before the orders close.`,
      yes: "Go on",
      no: "Not yet",
    })
  );
}

function Readiness({ room }: { room: Room }): VNode | null {
  const { campaign, you = "", umpire } = room.view;
  const ready = campaign.ready.includes(you);
  const vet = ready || campaign.stage !== "orders" ? undefined : () => mayLeaveDrafts(room);
  const { busy, complaint, send } = useSender({ ...ownChannel(room), vet });
  if (umpire?.paused || (campaign.stage !== "orders" && campaign.stage !== "closing")) {
    return null;
  }
  const done = campaign.stage === "orders" ? "My orders are in" : "I have finished";
  return (
    <>
      <button
        type="button"
        class={ready ? undefined : "primary"}
        disabled={busy}
        onClick={() => send({ verb: ready ? "unready" : "ready" })}
      >
        {ready ? "Wait for me" : done}
      </button>
      <Complaint text={complaint} />
    </>
  );
}

function Leaf({
  room,
  tab,
  playback,
  onChoose,
}: {
  room: Room;
  tab: Tab;
  playback: Playback;
  onChoose: (tab: Tab) => void;
}): VNode {
  const { view } = room;
  const notices = noticesIn(playback);
  switch (tab) {
    case "Orders":
      return <Orders room={room} playback={playback} />;
    case "Report":
      return (
        <>
          <Reports key={view.campaign.turn} room={room} />
          {notices.length > 0 && (
            <section class="slip" aria-label="From the umpire">
              <h3>From the umpire</h3>
              <Notices events={notices} />
            </section>
          )}
          {view.prompt && (
            <button type="button" onClick={() => onChoose("Orders")}>
              On to my orders
            </button>
          )}
        </>
      );
    case "Letters":
      return <Letters room={room} />;
    case "Roster":
      return (
        <>
          <RosterTable caption="Your roster" roster={view.campaign.roster ?? []} />
          <RosterExport view={view} />
          <PastBattles campaign={view.campaign} />
        </>
      );
    case "Players":
      return (
        <>
          {view.phase === "setup" && <p class="sentence">{view.waiting?.text}</p>}
          <Invitations connection={room.connection} view={view} />
          <Players room={room} />
        </>
      );
  }
}

export function Headquarters({ room, playback }: { room: Room; playback: Playback }): VNode {
  const { view, plan, connection } = room;
  const { force } = useStore(plan);
  const mustering = view.campaign.stage === "muster";
  const [tab, choose] = useTab<Tab>(room, mustering ? "Players" : "Orders", "Orders");
  const reports = reportsOf(view.campaign);
  const lines = reports.reduce((sum, report) => sum + report.lines.length, 0);
  const counts: Partial<Record<Tab, number>> = {
    Orders: openContacts(view).length,
    Report: useUnread(room, "reports", lines, tab === "Report"),
    Letters: useUnread(room, "letters", lettersReceived(view), tab === "Letters"),
  };
  const late = lateIn(view).filter((role) => role !== view.you).length;
  // A day begins with its report, unless he is in the middle of a word.
  useEffect(() => {
    if (counts.Report && !document.activeElement?.matches("form :is(textarea, input, select)")) {
      choose("Report");
    }
  }, [reports.length]);
  const bar = (
    <>
      <Deadline signals={connection.signals} aside={late > 0 ? `${counted(late, "other")} awaited` : undefined} />
      <Readiness room={room} />
    </>
  );
  return (
    <>
      <WarMap room={room} shown={view.campaign} ordering={takesOrders(view)} />
      <Folder
        tabs={TABS}
        shown={tab}
        badge={(each) => <Unread count={counts[each] ?? 0} what={each === "Orders" ? "in contact" : "unread"} />}
        onChoose={choose}
        bar={force === undefined && bar}
      >
        <Leaf room={room} tab={tab} playback={playback} onChoose={choose} />
      </Folder>
    </>
  );
}
