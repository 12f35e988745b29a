// How many play on each side of a new game, and who takes each seat.
import type { VNode } from "preact";
import { SideBadge } from "../parts/side-badge";
import type { CatalogueEntry } from "../protocol";

type Side = CatalogueEntry["sides"][number];

export interface Seating {
  /** The maker's side, or the umpire's role; and his place in that side, from 0. */
  side: string;
  place: number;
  /** By side, where it is not one. */
  players: Record<string, number>;
  /** Whether the computer can play this game at all. */
  computerPlays: boolean;
  /** Whether the computer takes the other side's seat, with one player a side. */
  solo: boolean;
  /** The seats that it takes in a game of teams, each as `keyOf` gives it. */
  computers: string[];
}

const TAKERS = { me: "Me", friend: "A friend", computer: "The computer" };
type Taker = keyof typeof TAKERS;

export interface PlannedSeat {
  side: Side;
  place: number;
  role: string;
  taker: Taker;
}

/** Unlike a role, it stays the same when its side grows from one seat. */
function keyOf(side: Side, place: number): string {
  return `${side.role} ${place}`;
}

export function hasTeams({ players }: Seating): boolean {
  return Object.values(players).some((count) => count > 1);
}

export function seatsFor(sides: Side[], seating: Seating): PlannedSeat[] {
  const plays = sides.some(({ role }) => role === seating.side);
  return sides.flatMap((side) => {
    const count = seating.players[side.role] ?? 1;
    return Array.from({ length: count }, (_, place): PlannedSeat => {
      const own = side.role === seating.side && place === Math.min(seating.place, count - 1);
      const computer = hasTeams(seating) ? seating.computers.includes(keyOf(side, place)) : plays && seating.solo;
      const role = count > 1 ? `${side.role}-${place + 1}` : side.role;
      return { side, place, role, taker: own ? "me" : computer ? "computer" : "friend" };
    });
  });
}

interface Props {
  sides: Side[];
  seating: Seating;
  onChange: (change: Partial<Seating>) => void;
}

export function PlayerCounts({ sides, seating: { players }, onChange }: Props): VNode | null {
  return sides.every(({ max_players = 1 }) => max_players === 1) ? null : (
    <fieldset class="player-counts">
      <legend>Players a side</legend>
      {sides.map(({ role, name, max_players = 1 }, index) => (
        <label key={role} class="game-option">
          <span>
            <SideBadge index={index} />
            {name}
          </span>
          <select
            aria-label={`Players for ${name}`}
            value={players[role] ?? 1}
            onChange={(event) => onChange({ players: { ...players, [role]: Number(event.currentTarget.value) } })}
          >
            {Array.from({ length: max_players }, (_, count) => (
              <option key={count}>{count + 1}</option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
  );
}

function SeatTaker({ seat: { side, place, taker }, seating, onChange }: Props & { seat: PlannedSeat }): VNode {
  const give = (chosen: Taker): void => {
    const key = keyOf(side, place);
    const computers = [...seating.computers.filter((other) => other !== key), ...(chosen === "computer" ? [key] : [])];
    onChange(chosen === "me" ? { side: side.role, place, computers } : { computers });
  };
  // He leaves his own seat by taking another.
  const offered =
    taker === "me"
      ? [taker]
      : (Object.keys(TAKERS) as Taker[]).filter((each) => each !== "computer" || seating.computerPlays);
  return (
    <label class="game-option">
      {place + 1}
      <select
        aria-label={`${side.name}, seat ${place + 1}`}
        value={taker}
        onChange={(event) => give(event.currentTarget.value as Taker)}
      >
        {offered.map((each) => (
          <option key={each} value={each}>
            {TAKERS[each]}
          </option>
        ))}
      </select>
    </label>
  );
}

export function SeatTakers(props: Props): VNode {
  const seats = seatsFor(props.sides, props.seating);
  return (
    <fieldset class="seat-takers">
      <legend class="unseen">Who takes each seat</legend>
      {props.sides.map((side) => (
        <div key={side.role}>
          {props.sides.length > 2 && <b>{side.name}</b>}
          {seats
            .filter((seat) => seat.side === side)
            .map((seat) => (
              <SeatTaker key={seat.place} {...props} seat={seat} />
            ))}
        </div>
      ))}
      <p class="hint">You get a link for each friend. A side’s first player can change who commands what.</p>
    </fieldset>
  );
}
