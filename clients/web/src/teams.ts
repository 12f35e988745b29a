// Who plays for which side. A side owns pieces and wins; a seat is a player's place in it.
import type { GameEvent, Piece, View } from "./protocol";

export type Lineup = Pick<View, "seats" | "sides">;

export interface Team {
  /** The side's. */
  role: string;
  name: string;
  index: number;
  seats: string[];
}

/** By role. A view lists them only if one has several seats, and otherwise each seat is a side. */
export type Sides = Record<string, { name: string; index: number }>;

export function sidesIn({ sides, seats }: Lineup): Sides {
  return sides ?? seats;
}

/** In the scenario's order. */
export function teamsIn(lineup: Lineup): Team[] {
  return Object.entries(sidesIn(lineup))
    .map(([role, { name, index }]) => ({ role, name, index, seats: lineup.sides?.[role]?.seats ?? [role] }))
    .sort((a, b) => a.index - b.index);
}

/** `role` is a side's or a seat's. The umpire and the spectators have no team. */
export function teamOf(lineup: Lineup, role?: string): Team | undefined {
  return teamsIn(lineup).find((team) => team.role === role || team.seats.includes(role ?? ""));
}

/** The role of the viewer's own side. */
export function ownSide(view: Lineup & Pick<View, "you">): string | undefined {
  return teamOf(view, view.you)?.role;
}

export function ownTeamFirst(view: Lineup & Pick<View, "you">): Team[] {
  const isOwn = ({ seats }: Team): number => Number(seats.includes(view.you ?? ""));
  return teamsIn(view).sort((a, b) => isOwn(b) - isOwn(a));
}

/** The other players of that seat's side, less any who have handed over. */
export function matesOf(lineup: Lineup, role?: string): string[] {
  return teamOf(lineup, role)?.seats.filter((seat) => seat !== role && !lineup.seats[seat]?.left) ?? [];
}

/** Whether no person plays against the viewer. */
export function isUnopposed(view: Lineup & Pick<View, "you">): boolean {
  const ours = [view.you, ...matesOf(view, view.you)];
  return Object.entries(view.seats).every(([role, { computer }]) => computer || ours.includes(role));
}

/** The other sides of that seat's alliance. */
export function alliesOf(lineup: Lineup, role?: string): string[] {
  const own = teamOf(lineup, role)?.role ?? "";
  const alliance = lineup.sides?.[own]?.alliance;
  const sides = Object.entries(lineup.sides ?? {});
  return sides.flatMap(([other, side]) =>
    alliance !== undefined && side.alliance === alliance && other !== own ? other : [],
  );
}

/** The place in the scenario of a side, or of a seat's side. It settles the colour and the shape. */
export function sideIndex({ sides, seats }: Lineup, role = ""): number | undefined {
  return sides?.[role]?.index ?? seats[role]?.side ?? seats[role]?.index;
}

/** The number that marks a seat and its pieces. A side's only seat needs none. */
export function seatNumber({ sides = {} }: Lineup, role = ""): number | undefined {
  const seats = Object.values(sides).find((side) => side.seats.includes(role))?.seats ?? [];
  return seats.length > 1 ? seats.indexOf(role) + 1 : undefined;
}

/** The seat that commands it, as far as the view says; failing that, its side. */
export function commanderOf({ commander, side }: Pick<Piece, "commander" | "side">): string | undefined {
  return commander ?? side;
}

/** The seat that caused it, as far as the viewer was told; failing that, its side. */
export function authorOf({ seat, side }: GameEvent): string | undefined {
  return seat ?? side;
}

/** Such as "Ben (British 2)". */
export function seatTitle({ seats }: Lineup, role: string): string {
  const { player, name = role } = seats[role] ?? {};
  return player === undefined ? name : `${player} (${name})`;
}

/** Play begins when every seat is taken. */
export function hasBegun({ seats }: Lineup): boolean {
  return Object.values(seats).every(({ player }) => player !== undefined);
}

/** Those who have something to decide, as far as this viewer may know. */
export function awaitedIn(view: View): string[] {
  const { waiting, prompt, you } = view;
  return hasBegun(view) ? [...(waiting?.roles ?? []), ...(prompt && you ? [you] : [])] : [];
}
