// The umpire's acts as the desk holds them. Nothing here knows a ruleset, so a campaign's page can use it too.

import type { Connection, Question } from "../game/connection";
import { useLoaded } from "../parts/loading";
import type { Answer, Input, Option, Refused, SeatInfo, View } from "../protocol";
import { type Lineup, teamOf } from "../teams";
import { capitalised, listed } from "../words";

export const UMPIRE = "umpire";
/** As an audience, it means everybody. */
export const SPECTATOR = "spectator";

const ON_THE_MAP = ["point", "points", "piece", "pieces", "terrain"];

/** An act that he has begun. */
export interface Slip {
  option: Option;
  /** What he has picked already, by field. */
  picks?: Record<string, unknown>;
}

export interface AtDesk {
  connection: Connection;
  /** His own, as it is now. */
  view: View;
}

export function isOnTheMap({ kind }: Input): boolean {
  return ON_THE_MAP.includes(kind);
}

export function actNamed(view: View, verb: string): Option | undefined {
  return view.acts?.find(({ command }) => command.verb === verb);
}

export function seatsOf({ seats }: Pick<View, "seats">): [string, SeatInfo][] {
  return Object.entries(seats).sort(([, a], [, b]) => a.index - b.index);
}

/** A side's role gives the side's name. */
export function viewerName({ seats, sides }: Lineup, role: string): string {
  return (seats[role] ?? sides?.[role])?.name ?? (role === SPECTATOR ? "Spectators" : capitalised(role));
}

/** A whole team goes by its side's name. */
export function viewersInWords(lineup: Lineup, roles: string[]): string {
  const names = roles.map((role) => {
    const team = teamOf(lineup, role);
    return team?.seats.every((seat) => roles.includes(seat)) ? team.name : viewerName(lineup, role);
  });
  return listed([...new Set(names)]) || "nobody";
}

/** The reply to a question, asked again after every step of the game. */
export function useDeskReply({ connection, view }: AtDesk, question: Question): Answer | Refused | undefined {
  return useLoaded(() => connection.ask(question), JSON.stringify([question, view.umpire?.step, connection.state.live]))
    .value;
}
