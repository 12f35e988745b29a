import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DOUBLE_BLIND } from "../blindness";
import {
  type EmptySeat,
  firstListing,
  isChallenge,
  isListed,
  type ListingWishes,
  startGame,
  UMPIRES_SEAT,
} from "../club/listing";
import { ListingFields } from "../club/listing-fields";
import { UMPIRE } from "../desk/acts";
import { useSubmission } from "../parts/loading";
import { Complaint } from "../parts/notice";
import type { CatalogueEntry, OptionValues, Scenario } from "../protocol";
import { choosesRealTable, optionsThatMatter } from "../real-table/way";
import { isFreeform } from "../rulesets/freeform";
import { recall } from "../saved";
import { NAMELESS } from "../seats";
import { SUGGESTIONS } from "../suggestions";
import { Choice } from "./choice";
import { GameOptions, isOn, optionsInForce } from "./game-options";
import { type Level, LevelChoice, rememberLevel, usualLevel } from "./level-choice";
import { NameField } from "./name-field";
import { ClockField, PACES, type Pace, type PaceProps } from "./pace-field";
import { hasTeams, type PlannedSeat, PlayerCounts, type Seating, SeatTakers, seatsFor } from "./seating";

const QUICK_START = "quick_start";
const STANDING_ANSWERS = "standing_answers";

interface Wishes extends Seating {
  /** A player wants somebody else to umpire. */
  umpired: boolean;
  level: Level;
  clock: Pace;
  options: OptionValues;
  name: string;
  listing: ListingWishes;
}

/** Nobody waits for anybody, so there is no pace to choose. */
function isSolo(seats: PlannedSeat[]): boolean {
  return seats.every(({ taker }) => taker !== "friend");
}

function hasComputer(seats: PlannedSeat[]): boolean {
  return seats.some(({ taker }) => taker === "computer");
}

/** Players who sit at one table keep their own time. */
function hasPace(scenario: CatalogueEntry, wishes: Wishes): boolean {
  return !isSolo(seatsFor(scenario.sides, wishes)) && !choosesRealTable(scenario.options, wishes.options);
}

/** Alone against the computer, he needs no name, and starts at his first real decision unless he asks to set up. */
function isAlone({ sides }: CatalogueEntry, wishes: Wishes): boolean {
  return isSolo(seatsFor(sides, wishes)) && wishes.side !== UMPIRE && !wishes.umpired;
}

/** Much of the expert's strength is in its own deployment, which a quick start would do for it. */
function optionsOf(scenario: CatalogueEntry, wishes: Wishes): OptionValues {
  const ticked =
    isAlone(scenario, wishes) && wishes.level !== "expert" ? [STANDING_ANSWERS, QUICK_START] : [STANDING_ANSWERS];
  const offered = scenario.options.filter(({ key }) => ticked.includes(key));
  return { ...Object.fromEntries(offered.map(({ key }) => [key, true])), ...wishes.options };
}

/** Alone against the computer, he has its suggestions anyway. */
function optionsOffered(scenario: CatalogueEntry, wishes: Wishes): CatalogueEntry["options"] {
  const options = optionsThatMatter(scenario.options, wishes.options);
  return isAlone(scenario, wishes) ? options.filter(({ key }) => key !== SUGGESTIONS) : options;
}

interface Props {
  scenario: CatalogueEntry;
  /** The scenario itself, if it is not one of the server's. */
  file?: Record<string, unknown>;
}

function emptySeats({ sides }: CatalogueEntry, wishes: Wishes): EmptySeat[] {
  const seats = seatsFor(sides, wishes)
    .filter(({ taker }) => taker === "friend")
    .map(({ role, side, place }) => ({ role, name: role === side.role ? side.name : `${side.name} ${place + 1}` }));
  return wishes.umpired && wishes.side !== UMPIRE ? [...seats, UMPIRES_SEAT] : seats;
}

async function start({ scenario, file }: Props, wishes: Wishes): Promise<void> {
  const { clock, level, name, players, listing } = wishes;
  const seats = seatsFor(scenario.sides, wishes);
  const role = seats.find(({ taker }) => taker === "me")?.role ?? UMPIRE;
  const game = {
    scenario: file ?? scenario.name,
    options: optionsInForce(scenario.options, optionsOf(scenario, wishes), hasTeams(wishes)),
    umpire: role === UMPIRE || wishes.umpired,
    maker: role,
    computer: seats.flatMap((seat) => (seat.taker === "computer" ? seat.role : [])),
    ...(hasComputer(seats) && { level }),
    ...(hasTeams(wishes) && { players }),
    ...(hasPace(scenario, wishes) && { clock }),
  };
  rememberLevel(level);
  await startGame({ game, title: scenario.title, name, listing, seats: emptySeats(scenario, wishes) });
}

const OPPONENTS = [
  { solo: true, label: "The computer", hint: "Start at once. It sees only what a player would." },
  { solo: false, label: "A friend", hint: "Send a link, or ask at the club. Play together, or over days." },
];

function Pacing({ clock, blind, onChange }: PaceProps): VNode {
  return (
    <div>
      <fieldset>
        <legend>The pace</legend>
        {PACES.map(({ pace, label, hint }) => (
          <Choice
            key={pace}
            group="pace"
            label={label}
            hint={hint}
            chosen={pace === clock.pace}
            onChoose={() => onChange({ pace })}
          />
        ))}
      </fieldset>
      <ClockField clock={clock} blind={blind} onChange={onChange} />
    </div>
  );
}

interface PartProps {
  sides: CatalogueEntry["sides"];
  wishes: Wishes;
  wish: (change: Partial<Wishes>) => void;
}

function SideChoice({ sides, wishes, wish }: PartProps): VNode {
  return (
    <fieldset>
      <legend>Your side</legend>
      {sides.map(({ role, name, summary, alliance }, index) => (
        <Choice
          key={role}
          group="side"
          label={name}
          hint={[alliance && `Alliance: ${alliance}.`, summary].filter(Boolean).join(" ")}
          side={index}
          chosen={role === wishes.side}
          onChoose={() => wish({ side: role, place: 0 })}
        />
      ))}
      <Choice
        group="side"
        label="Neither: I will umpire"
        hint="You see everything, and get a link for each player."
        chosen={wishes.side === UMPIRE}
        onChoose={() => wish({ side: UMPIRE })}
      />
    </fieldset>
  );
}

function OpponentChoice({ wishes, wish }: PartProps): VNode {
  return (
    <fieldset>
      <legend>Your opponent</legend>
      {OPPONENTS.map(({ solo, label, hint }) => (
        <Choice
          key={label}
          group="opponent"
          label={label}
          hint={hint}
          chosen={solo === wishes.solo}
          onChoose={() => wish({ solo })}
        />
      ))}
    </fieldset>
  );
}

function wantsUmpire({ options }: CatalogueEntry): boolean {
  return options.some((option) => option.key === "way" && option.default === "kriegsspiel");
}

export function NewGameForm({ scenario, file }: Props): VNode {
  const { sides } = scenario;
  const computerPlays = !isFreeform(scenario.ruleset);
  const lesson = file?.lesson as Scenario["lesson"];
  const listing = firstListing();
  const first: Wishes = {
    side: wantsUmpire(scenario) ? UMPIRE : (lesson?.side ?? sides[0]?.role ?? ""),
    place: 0,
    players: {},
    computerPlays,
    solo: computerPlays && !listing.asking,
    computers: [],
    umpired: false,
    level: usualLevel(),
    clock: (file?.player_clock as Pace | undefined) ?? { pace: "live" },
    // A lesson may teach the very questions that standing answers would skip.
    options: lesson ? Object.fromEntries(scenario.options.map((option) => [option.key, option.default])) : {},
    name: recall("name") ?? "",
    listing,
  };
  const [wishes, setWishes] = useState<Wishes>(first);
  const wish = (change: Partial<Wishes>): void => setWishes((before) => ({ ...before, ...change }));
  const { busy, complaint, submit } = useSubmission(() => start({ scenario, file }, wishes));
  const [plays, teams] = [wishes.side !== UMPIRE, hasTeams(wishes)];
  const empty = emptySeats(scenario, wishes);
  return (
    <form class="muster" onSubmit={submit}>
      <SideChoice sides={sides} wishes={wishes} wish={wish} />
      <PlayerCounts sides={sides} seating={wishes} onChange={wish} />
      {teams && <SeatTakers sides={sides} seating={wishes} onChange={wish} />}
      {plays && !teams && computerPlays && <OpponentChoice sides={sides} wishes={wishes} wish={wish} />}
      {hasComputer(seatsFor(sides, wishes)) && (
        <LevelChoice chosen={wishes.level} onChange={(level) => wish({ level })} />
      )}
      {plays && (
        <label>
          <input type="checkbox" checked={wishes.umpired} onChange={() => wish({ umpired: !wishes.umpired })} /> With an
          umpire: another person, who sees everything and may step in
        </label>
      )}
      <ListingFields seats={empty} wishes={wishes.listing} onChange={(changed) => wish({ listing: changed })} />
      {hasPace(scenario, wishes) && (
        <Pacing
          clock={wishes.clock}
          blind={isOn(scenario.options, wishes.options, DOUBLE_BLIND)}
          onChange={(clock) => wish({ clock })}
        />
      )}
      <GameOptions
        options={optionsOffered(scenario, wishes)}
        values={optionsOf(scenario, wishes)}
        teams={teams}
        onChange={(change) => wish({ options: { ...wishes.options, ...change } })}
      />
      <NameField
        name={wishes.name}
        otherwise={isAlone(scenario, wishes) && !isListed(wishes.listing, empty) ? NAMELESS : undefined}
        onChange={(name) => wish({ name })}
      />
      <Complaint text={complaint} />
      <button type="submit" class="primary large" disabled={busy}>
        {isChallenge(wishes.listing, empty) ? "Post the challenge" : "Start the game"}
      </button>
    </form>
  );
}
