// The seats that this browser holds, a member's among them, and whose turn it is at each.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchSummary, messageOf } from "../api";
import { UMPIRE } from "../desk/acts";
import { postAsMember } from "../member/api";
import { membership } from "../member/membership";
import { bringSeat } from "../member/seat-sync";
import { useLoaded, useTask } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { confirmed, type Question } from "../parts/question";
import { SideBadge } from "../parts/side-badge";
import { useTicks } from "../parts/ticks";
import type { MemberSeat, Summary } from "../protocol";
import { replayLink } from "../replay/links";
import { forgetSeat, type SavedSeat, savedSeats } from "../saved";
import { followRematch, hasRematch, sideLink } from "../seats";
import { useStore } from "../store";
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
    const players = [
      ...new Set(roles.flatMap((role) => (seats[role]?.computer ? "the computer" : (seats[role]?.player ?? [])))),
    ];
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

function forgetting({ title, holder }: SavedSeat, summary?: Summary): Question {
  const loss =
    summary?.phase === "over"
      ? "You will lose the way to its replay, report and record."
      : "The game goes on without you, and so does any clock.";
  const reach = holder === "member" ? "It leaves all your devices. " : "";
  const text = `${reach}${loss} Only the seat’s own link, or a new one from the server’s host, can bring it back.`;
  return { title: `Forget your seat at ${title}?`, text, yes: "Forget it", no: "Keep it" };
}

interface RowProps {
  seat: SavedSeat;
  /** A member's battle, which goes with its campaign and cannot be forgotten alone. */
  isBattle: boolean;
  /** A member left it in this browser. */
  isApart: boolean;
  tick: number;
  onChange: () => void;
}

async function forgetIfSure(seat: SavedSeat, summary?: Summary): Promise<void> {
  if (await confirmed(forgetting(seat, summary))) {
    await (seat.holder === "member" && postAsMember(`/me/seats/${seat.game}/forget`));
    forgetSeat(seat);
  }
}

function GameRow({ seat, isBattle, isApart, tick, onChange }: RowProps): VNode {
  const { value: summary, error } = useLoaded(() => fetchSummary(seat.game, seat.token), tick);
  const side = summary?.seats[seat.role];
  const following = useTask(() => followRematch(seat).then(onChange));
  useEffect(() => (summary && hasRematch(summary) && !seat.followed ? following.run() : undefined), [summary?.rematch]);
  const errand = useTask((work: Promise<unknown>) => work.then(onChange));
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
        {isApart && <small>In this browser only.</small>}
      </a>
      <div class="errands">
        {summary?.phase === "over" && (
          <a class="quiet" href={replayLink(seat)}>
            Replay
          </a>
        )}
        {isApart && (
          <button type="button" class="quiet" onClick={() => errand.run(bringSeat(seat))}>
            Make it mine
          </button>
        )}
        {!isBattle && (
          <button type="button" class="quiet" onClick={() => errand.run(forgetIfSure(seat, summary))}>
            Forget
          </button>
        )}
      </div>
      <Complaint text={errand.complaint} />
    </li>
  );
}

/** Games that wait for a member come first, and those that are over last. */
function rankOf(seat?: MemberSeat): number {
  return seat?.your_turn ? -1 : seat?.over ? 1 : 0;
}

export function MyGames(): VNode | null {
  const { me, seats: own } = useStore(membership);
  const [, redraw] = useState({});
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const tick = useTicks(REFRESH_MS);
  useEffect(() => void membership.load(), [tick]);
  const byPass = new Map(own.map((seat) => [seat.game + seat.token, seat]));
  const listingOf = ({ game, token }: SavedSeat): MemberSeat | undefined => byPass.get(game + token);
  // A battle has its campaign's pass, even one that is not listed because the computer is fighting it.
  const homes = new Map(own.flatMap(({ game, token, campaign }) => (campaign ? [] : [[token, game] as const])));
  const seats = savedSeats().sort((a, b) => rankOf(listingOf(a)) - rankOf(listingOf(b)));
  const shown = Math.max(limit, own.filter((seat) => seat.your_turn).length);
  const refresh = (): void => {
    redraw({});
    void membership.load();
  };
  return seats.length === 0 ? null : (
    <section class="paper my-games" aria-label="My games">
      <h2>My games</h2>
      <ul>
        {seats.slice(0, shown).map((seat) => (
          <GameRow
            key={seat.game + seat.token}
            seat={seat}
            isBattle={(homes.get(seat.token) ?? seat.game) !== seat.game}
            isApart={me !== undefined && seat.holder === "browser"}
            tick={tick}
            onChange={refresh}
          />
        ))}
      </ul>
      {me && seats.slice(0, shown).some(({ holder }) => holder === "browser") && (
        <p class="hint">In each game, only one seat can follow you to your other devices.</p>
      )}
      {seats.length > shown && (
        <button type="button" class="quiet" onClick={() => setLimit(Infinity)}>
          Show all {seats.length}
        </button>
      )}
    </section>
  );
}
