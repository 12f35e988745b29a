// Starting a campaign.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type EmptySeat, firstListing, isChallenge, type Start, startGame, UMPIRES_SEAT } from "../../club/listing";
import { ListingFields } from "../../club/listing-fields";
import { UMPIRE } from "../../desk/acts";
import { GameOptions } from "../../front/game-options";
import { type Level, LevelChoice, rememberLevel, usualLevel } from "../../front/level-choice";
import { NameField } from "../../front/name-field";
import type { Pace } from "../../front/pace-field";
import { useSubmission } from "../../parts/loading";
import { Complaint } from "../../parts/notice";
import { SideBadge } from "../../parts/side-badge";
import type { CatalogueEntry, NewGame, OptionValues } from "../../protocol";
import { recall } from "../../saved";
import { counted } from "../../words";
import { type Choices, Select, useForm } from "../fields";
import { sidesOf } from "../war";

const NO_DEADLINE = "No deadline";
export const DEADLINES = new Map<string, Pace>([
  [NO_DEADLINE, { pace: "post" }],
  ...[1, 2, 3, 7, 14].map((days): [string, Pace] => [counted(days, "day"), { pace: "post", days }]),
  ...[5, 10, 20].map((minutes): [string, Pace] => [counted(minutes, "minute"), { pace: "live", minutes }]),
]);
export const DEADLINE_CHOICES: Choices = [...DEADLINES.keys()].map((words) => [words, words]);

/** The deadline that a campaign's file asks for, if it is one of these. */
export function deadlineIn(file: Props["file"] | { player_clock?: Pace }): string {
  const clock = typeof file === "object" ? (file.player_clock as Pace | undefined) : undefined;
  const isAsked = ({ days, minutes }: Pace): boolean =>
    clock !== undefined && days === clock.days && minutes === clock.minutes;
  return [...DEADLINES].find(([, pace]) => isAsked(pace))?.[0] ?? counted(7, "day");
}

const HOLDERS: Choices = [
  ["you", "You"],
  ["friend", "A friend"],
  ["computer", "The computer"],
];
const UMPIRES: Choices = [...HOLDERS.slice(0, 2), ["computer", "Kohu alone"]];

interface Wishes {
  /** His own seat. */
  role: string;
  /** Who holds each of the others, where it is not a friend. */
  holders: Record<string, string>;
  deadline: string;
  level: Level;
  options: OptionValues;
  name: string;
}

interface Props {
  scenario: CatalogueEntry;
  /** The campaign itself, if it is not a stock one. */
  file?: NewGame["scenario"];
}

function holderOf({ role: own, holders }: Wishes, role: string): string {
  return role === own ? "you" : (holders[role] ?? "friend");
}

function computersRoles(scenario: CatalogueEntry, wishes: Wishes): string[] {
  return scenario.sides.map(({ role }) => role).filter((role) => holderOf(wishes, role) === "computer");
}

function requestFor({ scenario, file }: Props, wishes: Wishes): Start["game"] {
  const computer = computersRoles(scenario, wishes);
  return {
    scenario: file ?? scenario.name,
    umpire: holderOf(wishes, UMPIRE) !== "computer",
    computer,
    ...(computer.length > 0 && { level: wishes.level }),
    maker: wishes.role,
    clock: DEADLINES.get(wishes.deadline),
    options: wishes.options,
  };
}

function emptySeats({ sides }: CatalogueEntry, wishes: Wishes): EmptySeat[] {
  return [...sides, UMPIRES_SEAT].filter(({ role }) => holderOf(wishes, role) === "friend");
}

function Holders({
  scenario,
  wishes,
  wish,
}: Props & { wishes: Wishes; wish: (change: Partial<Wishes>) => void }): VNode {
  const give = (role: string, holder: string): void =>
    wish(
      holder === "you"
        ? { role }
        : { role: wishes.role === role ? "" : wishes.role, holders: { ...wishes.holders, [role]: holder } },
    );
  const seat = (role: string, name: string, choices: Choices, hint?: string): VNode => (
    <div key={role}>
      <Select label={name} value={holderOf(wishes, role)} choices={choices} onChange={(holder) => give(role, holder)} />
      <p class="hint">{hint}</p>
    </div>
  );
  return (
    <div class="holders">
      {seat(
        UMPIRE,
        "Umpire",
        UMPIRES,
        "An umpire sees everything, and can amend a turn or have a battle fought on a real table.",
      )}
      {(scenario.campaign ? sidesOf(scenario.campaign) : []).map(([side, { index, name, commanders }]) => (
        <fieldset key={side}>
          <legend>
            <SideBadge index={index} />
            {name}
          </legend>
          {scenario.sides
            .filter(({ role }) => commanders.includes(role))
            .map((each) => seat(each.role, each.name, HOLDERS, each.summary))}
        </fieldset>
      ))}
    </div>
  );
}

export function CampaignForm(props: Props): VNode {
  const { scenario } = props;
  const first: Wishes = {
    role: UMPIRE,
    holders: {},
    deadline: deadlineIn(props.file),
    level: usualLevel(),
    options: {},
    name: recall("name") ?? "",
  };
  const roles = scenario.sides.map(({ role }) => role);
  const [wishes, wish, forget] = useForm(`campaign.${scenario.name}.${roles.join(".")}`, first);
  const [listing, setListing] = useState(firstListing);
  const seats = emptySeats(scenario, wishes);
  const { busy, complaint, submit } = useSubmission(async () => {
    if (wishes.role === "") {
      throw new Error("Take one seat yourself: a command, or the umpire’s.");
    }
    await startGame({ game: requestFor(props, wishes), title: scenario.title, name: wishes.name, listing, seats });
    rememberLevel(wishes.level);
    forget();
  });
  return (
    <form class="muster" onSubmit={submit}>
      <Holders {...props} wishes={wishes} wish={wish} />
      {computersRoles(scenario, wishes).length > 0 && (
        <div>
          <LevelChoice chosen={wishes.level} onChange={(level) => wish({ level })} />
          <p class="hint">This is for its battles. It marches the same way at every level.</p>
        </div>
      )}
      <div>
        <Select
          label="Time for each turn"
          value={wishes.deadline}
          choices={DEADLINE_CHOICES}
          onChange={(deadline) => wish({ deadline })}
        />
        <p class="hint">A turn ends sooner if all the orders are in. Standing orders cover anybody who is late.</p>
      </div>
      <GameOptions
        teams
        options={scenario.options}
        values={wishes.options}
        onChange={(change) => wish({ options: { ...wishes.options, ...change } })}
      />
      <ListingFields seats={seats} wishes={listing} onChange={setListing} />
      <NameField name={wishes.name} onChange={(name) => wish({ name })} />
      <Complaint text={complaint} />
      <button type="submit" class="primary large" disabled={busy}>
        {isChallenge(listing, seats) ? "Post the challenge" : "Start the campaign"}
      </button>
    </form>
  );
}
