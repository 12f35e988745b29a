// After the last day: what still stands between the umpire and the result.
import type { VNode } from "preact";
import type { CampaignDesk, Engagement } from "../../protocol";
import { lateIn, namesOf } from "../players";
import type { Room } from "../room";
import type { War } from "../war";
import { ActButton } from "./acts";

export function undecidedIn({ engagements }: CampaignDesk): Engagement[] {
  return Object.values(engagements).filter(({ state }) => state !== "settled");
}

function delayOf({ where, battle }: Engagement): string {
  return battle
    ? `${battle.title} has no result yet. ${battle.text}`
    : `The contact ${where.text} is not yet answered.`;
}

export function closingSentence(view: War, desk: CampaignDesk): string {
  const late = lateIn(view);
  const delays = undecidedIn(desk).map(delayOf);
  if (late.length === 0 && delays.length === 0) {
    return "Everybody has finished, and every battle has its result. End the campaign when you are satisfied.";
  }
  const awaited = late.length > 0 ? [`Still awaited: ${namesOf(view, late)}.`] : [];
  return ["The last day is published.", ...delays, ...awaited].join(" ");
}

export function ClosingButtons({ room, desk }: { room: Room; desk: CampaignDesk }): VNode {
  const waiting = lateIn(room.view).length > 0;
  const finished = !waiting && undecidedIn(desk).length === 0;
  return (
    <div class="buttons">
      {waiting && <ActButton room={room} label="Stop waiting" act={{ verb: "close_orders" }} />}
      <ActButton room={room} label="End the campaign" act={{ verb: "end_campaign" }} primary={finished} />
    </div>
  );
}
