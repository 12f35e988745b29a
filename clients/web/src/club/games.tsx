// The games that the club may watch or replay, and the table of their results.
import type { VNode } from "preact";
import { MANUAL_TAB } from "../manual";
import { SideBadge } from "../parts/side-badge";
import type { ClubLists, ShownGame, Standing } from "../protocol";
import { sideIndex } from "../teams";
import { classes, listed } from "../words";
import { CLUB_GUIDE } from "./links";
import { Paged } from "./paged";
import { termsInWords, whenInWords } from "./wording";

function Players({ game }: { game: ShownGame }): VNode {
  const roles = Object.keys(game.seats);
  const sides = [...new Set(roles.map((role) => sideIndex(game, role)))];
  return (
    <p class="opponents">
      {sides.map((side) => {
        const team = roles.filter((role) => sideIndex(game, role) === side);
        const names = listed([...new Set(team.flatMap((role) => game.seats[role]?.player ?? []))]);
        return (
          <span key={side}>
            <SideBadge index={side} />
            {team.some((role) => game.winners?.includes(role)) ? <b>{names} (won)</b> : names}
          </span>
        );
      })}
    </p>
  );
}

function GameRow({ game, over }: { game: ShownGame; over: boolean }): VNode {
  const { scenario, you, umpire, text, terms, date } = game;
  const [words, path] = over ? ["Replay", "/replay"] : you === undefined ? ["Watch", "#watch"] : ["Play", ""];
  return (
    <li>
      <div>
        <h3>
          {scenario.title} <small>{over ? whenInWords(date) : termsInWords(terms)}</small>
        </h3>
        <Players game={game} />
        <small>
          {text} {umpire?.player !== undefined && `Umpire: ${umpire.player}.`}
        </small>
      </div>
      <a class="button" href={`/g/${game.game}${path}`} aria-label={`${words}: ${scenario.title}`}>
        {words}
      </a>
    </li>
  );
}

const LISTS = {
  playing: { title: "Games to watch", empty: "No listed game is being played." },
  finished: { title: "Results and replays", empty: "No listed game has finished yet." },
};

export function Games({ list, lists }: { list: keyof typeof LISTS; lists: ClubLists }): VNode {
  return (
    <section class="paper" aria-labelledby={list}>
      <h2 id={list}>{LISTS[list].title}</h2>
      <Paged list={list} lists={lists} empty={LISTS[list].empty}>
        {(items) => (
          <ul class="entries">
            {items.map((game) => (
              <GameRow key={game.game} game={game} over={list === "finished"} />
            ))}
          </ul>
        )}
      </Paged>
    </section>
  );
}

const COLUMNS = { won: "Won", drawn: "Drawn", lost: "Lost", points: "Points" };

function Standings({ standings }: { standings: Standing[] }): VNode {
  const keys = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];
  return (
    <table class="standings">
      <thead>
        <tr>
          <td />
          <th scope="col">Member</th>
          {keys.map((key) => (
            <th key={key} scope="col">
              {COLUMNS[key]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map((line, index) => (
          <tr key={index} class={classes(line.yours && "yours")}>
            <td>{line.rank}</td>
            <th scope="row">{line.name}</th>
            {keys.map((key) => (
              <td key={key}>{line[key]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ResultsTable({ lists }: { lists: ClubLists }): VNode {
  return (
    <section class="paper" aria-labelledby="table">
      <h2 id="table">The table</h2>
      <Paged list="table" lists={lists} empty="It starts with the first listed game between people.">
        {(items) => <Standings standings={items} />}
      </Paged>
      <p class="hint">
        Two points for a win and one for a draw. Resigning is a loss, a team shares its result, and a game against the
        computer alone does not count.{" "}
        <a href={`${CLUB_GUIDE}#results`} target={MANUAL_TAB}>
          More
        </a>
      </p>
    </section>
  );
}
