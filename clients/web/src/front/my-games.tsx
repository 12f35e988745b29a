// The seats that this browser holds, and whose turn it is at each.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchSummary, messageOf } from "../api";
import { UMPIRE } from "../desk/acts";
import { useLoaded, useTask } from "../parts/loading";
import { confirmed, type Question } from "../parts/question";
import { SideBadge } from "../parts/side-badge";
import type { Summary } from "../protocol";
import { replayLink } from "../replay/links";
import { forgetSeat, type SavedSeat, savedSeats } from "../saved";
import { followRematch, hasRematch, sideLink } from "../seats";
import { sideIndex, teamOf } from "../teams";
import { classes, listed, spanInWords } from "../words";

const REFRESH_MS = 20000;
const FIRST_SHOWN = 5;

function companyIn(summary: Summary): string {
  const { seats, sides, you } = summary;
  if (!sides && Object.values(seats).some(({ side }) => side !== undefined)) {
    return `, in a campaign of ${Object.keys(seats).length} commands`;
  }
  const mates = teamOf(summary, you)?.seats ?? [];
  const others = Object.keys(seats).filter((role) => role !== you);
  const phrase = (word: string, roles: string[]): string => {
    const players = [...new Set(roles.flatMap((role) => seats[role]?.player ?? []))];
    return players.length > 0 ? ` ${word} ${listed(players)}` : "";
  };
  const isMate = (role: string): boolean => mates.includes(role);
  const strangers = others.filter((role) => !isMate(role));
  return phrase("with", others.filter(isMate)) + phrase(you === UMPIRE ? "for" : "against", strangers);
}

function stateOf({ your_turn, phase }: Summary): string {
  return your_turn ? "Your move" : phase === "over" ? "Over" : "Waiting";
}

function clockOf({ left_ms, clocks, you = "", paused }: Summary): string {
  const left = clocks?.[you] ?? left_ms;
  return paused ? " The clock is paused." : left ? ` Time left: ${spanInWords(left)}.` : "";
}

function forgetting({ title }: SavedSeat, summary?: Summary): Question {
  const loss =
    summary?.phase === "over"
      ? "You will lose the way to its replay, report and record."
      : "The game goes on without you, and so does any clock.";
  const text = `${loss} Only the seat’s own link, or a new one from the server’s host, can bring it back.`;
  return { title: `Forget your seat at ${title}?`, text, yes: "Forget it", no: "Keep it" };
}

function GameRow({ seat, tick, onChange }: { seat: SavedSeat; tick: number; onChange: () => void }): VNode {
  const { value: summary, error } = useLoaded(() => fetchSummary(seat.game, seat.token), tick);
  const side = summary?.seats[seat.role];
  const following = useTask(() => followRematch(seat).then(onChange));
  useEffect(() => (summary && hasRematch(summary) && !seat.followed ? following.run() : undefined), [summary?.rematch]);
  const forget = async (): Promise<void> => {
    if (await confirmed(forgetting(seat, summary))) {
      forgetSeat(seat);
      onChange();
    }
  };
  return (
    <li class={classes(summary?.your_turn && "yours")}>
      <span class="turn">{summary && stateOf(summary)}</span>
      <a href={sideLink(seat)}>
        <b>{seat.title}</b>{" "}
        <span>
          <SideBadge index={summary && sideIndex(summary, seat.role)} />
          {seat.role === UMPIRE ? "Umpire" : side?.name}
          {summary && companyIn(summary)}
        </span>
        <small>{error ? messageOf(error) : summary && summary.text + clockOf(summary)}</small>
        {following.complaint && <small>A rematch is agreed. {following.complaint}</small>}
      </a>
      <div class="errands">
        {summary?.phase === "over" && (
          <a class="quiet" href={replayLink(seat)}>
            Replay
          </a>
        )}
        <button type="button" class="quiet" onClick={forget}>
          Forget
        </button>
      </div>
    </li>
  );
}

/** Counts up whenever it is time to ask again. */
function useTicks(): number {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const next = (): void => setTick((count) => (document.hidden ? count : count + 1));
    const timer = setInterval(next, REFRESH_MS);
    document.addEventListener("visibilitychange", next);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", next);
    };
  }, []);
  return tick;
}

export function MyGames(): VNode | null {
  const [seats, setSeats] = useState(savedSeats);
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const tick = useTicks();
  return seats.length === 0 ? null : (
    <section class="paper my-games" aria-label="My games">
      <h2>My games</h2>
      <ul>
        {seats.slice(0, limit).map((seat) => (
          <GameRow key={seat.token} seat={seat} tick={tick} onChange={() => setSeats(savedSeats())} />
        ))}
      </ul>
      {seats.length > limit && (
        <button type="button" class="quiet" onClick={() => setLimit(Infinity)}>
          Show all {seats.length}
        </button>
      )}
    </section>
  );
}
