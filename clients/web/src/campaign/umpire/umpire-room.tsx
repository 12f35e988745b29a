// The umpire's page.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { UMPIRE } from "../../desk/acts";
import type { Playback } from "../../game/playback";
import { Unread } from "../../parts/unread";
import { useStore } from "../../store";
import { Deadline } from "../deadline";
import { Folder, useTab } from "../folder";
import type { Room } from "../room";
import { commandersOf } from "../war";
import { WarMap } from "../war-map";
import { Armies, mayOrderFor } from "./armies";
import { Battles, battlesAwaiting } from "./battles";
import { Beliefs, type Eyes, useSight } from "./beliefs";
import { News } from "./news";
import { Powers } from "./powers";
import { notesIn, Turn, TurnButtons } from "./turn";

const TABS = ["Turn", "Forces", "News", "Beliefs", "Battles", "Desk"] as const;
type Tab = (typeof TABS)[number];

export function UmpireRoom({ room, playback }: { room: Room; playback: Playback }): VNode | null {
  const { view, plan, connection } = room;
  const { desk } = view.campaign;
  const { errand } = useStore(plan);
  const mustering = view.campaign.stage === "muster";
  const [tab, choose] = useTab<Tab>(room, mustering ? "Desk" : "Turn", "Forces");
  const [eyes, setEyes] = useState<Eyes>({ viewer: commandersOf(view)[0] ?? UMPIRE, ahead: true });
  const sight = useSight(room, tab === "Beliefs" ? eyes : undefined);
  if (desk === undefined) {
    return null;
  }
  const counts: Partial<Record<Tab, number>> = {
    Turn: notesIn(room).length + (view.umpire?.ruling ? 1 : 0),
    Battles: battlesAwaiting(desk),
  };
  const bar = (
    <>
      <Deadline signals={connection.signals} />
      <TurnButtons room={room} desk={desk} />
    </>
  );
  return (
    <>
      <WarMap
        room={room}
        shown={sight.campaign ?? view.campaign}
        caption={sight.caption}
        ordering={mayOrderFor(room) || errand === "move"}
      />
      <Folder
        tabs={TABS}
        shown={tab}
        badge={(each) => <Unread count={counts[each] ?? 0} what="to see to" />}
        onChoose={choose}
        bar={bar}
      >
        {tab === "Turn" && <Turn room={room} desk={desk} onBattles={() => choose("Battles")} />}
        {tab === "Forces" && <Armies room={room} desk={desk} />}
        {tab === "News" && <News room={room} desk={desk} />}
        {tab === "Beliefs" && <Beliefs room={room} eyes={eyes} sight={sight} onChange={setEyes} />}
        {tab === "Battles" && <Battles room={room} desk={desk} />}
        {tab === "Desk" && <Powers room={room} playback={playback} />}
      </Folder>
    </>
  );
}
