// A commander's page.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Story } from "../../game/story";
import { Complaint } from "../../parts/notice";
import { SingleClickButton } from "../../parts/single-click-button";
import { Unread } from "../../parts/unread";
import { useStore } from "../../store";
import { counted } from "../../words";
import { Deadline } from "../deadline";
import { Folder } from "../folder";
import { Notices, noticesIn } from "../notices";
import { lateIn, Players } from "../players";
import { ownChannel, type Room, takesOrders, useKept, useSender } from "../room";
import { RosterExport, RosterTable } from "../roster";
import { Invitations } from "../start/invitations";
import { WarMap } from "../war-map";
import { openContacts } from "./contacts";
import { Letters, lettersReceived } from "./letters";
import { Orders } from "./orders";
import { Reports, reportsOf } from "./reports";

const TABS = ["Orders", "Report", "Letters", "Roster", "Players"] as const;
type Tab = (typeof TABS)[number];

/** How many of `count` things he has not seen. They are all seen once he is `looking`. */
function useUnread(room: Room, name: string, count: number, looking: boolean): number {
  const [read, setRead] = useKept(room, name);
  useEffect(() => (looking ? setRead(String(count)) : undefined), [looking, count]);
  return looking ? 0 : Math.max(count - Number(read), 0);
}

function Readiness({ room }: { room: Room }): VNode | null {
  const { campaign, you = "", umpire } = room.view;
  const { busy, complaint, send } = useSender(ownChannel(room));
  const ready = campaign.ready.includes(you);
  if (umpire?.paused || (campaign.stage !== "orders" && campaign.stage !== "closing")) {
    return null;
  }
  const done = campaign.stage === "orders" ? "My orders are in" : "I have finished";
  return (
    <>
      <SingleClickButton
        class={ready ? undefined : "primary"}
        disabled={busy}
        onClick={() => send({ verb: ready ? "unready" : "ready" })}
      >
        {ready ? "Wait for me" : done}
      </SingleClickButton>
      <Complaint text={complaint} />
    </>
  );
}

function Leaf({
  room,
  tab,
  story,
  onChoose,
}: {
  room: Room;
  tab: Tab;
  story: Story;
  onChoose: (tab: Tab) => void;
}): VNode {
  const { view } = room;
  const notices = noticesIn(story);
  switch (tab) {
    case "Orders":
      return <Orders room={room} story={story} />;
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
        </>
      );
    case "Players":
      return (
        <>
          {view.phase === "setup" && <p class="sentence">{view.waiting?.text}</p>}
          <Invitations room={room} />
          <Players room={room} />
        </>
      );
  }
}

export function Headquarters({ room, story }: { room: Room; story: Story }): VNode {
  const { view, plan, link } = room;
  const { force } = useStore(plan);
  const mustering = view.campaign.stage === "muster";
  const [tab, setTab] = useState<Tab>(mustering ? "Players" : "Orders");
  const reports = reportsOf(view.campaign);
  const lines = reports.reduce((sum, report) => sum + report.lines.length, 0);
  const counts: Partial<Record<Tab, number>> = {
    Orders: openContacts(view).length,
    Report: useUnread(room, "reports", lines, tab === "Report"),
    Letters: useUnread(room, "letters", lettersReceived(view), tab === "Letters"),
  };
  const late = lateIn(view).filter((role) => role !== view.you).length;
  // A day begins with its report.
  useEffect(() => {
    plan.take();
    if (!mustering) {
      setTab(counts.Report ? "Report" : "Orders");
    }
  }, [reports.length, mustering]);
  useEffect(() => (force === undefined ? undefined : setTab("Orders")), [force]);
  const choose = (chosen: Tab): void => {
    plan.take();
    setTab(chosen);
  };
  const bar = (
    <>
      <Deadline signals={link.signals} aside={late > 0 ? `${counted(late, "other")} awaited` : undefined} />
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
        <Leaf room={room} tab={tab} story={story} onChoose={choose} />
      </Folder>
    </>
  );
}
