import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { createGame } from "../api";
import { UMPIRE } from "../desk/acts";
import { useSubmission } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { SideBadge } from "../parts/side-badge";
import type { CatalogueEntry, OptionValues } from "../protocol";
import { router } from "../router";
import { recall } from "../saved";
import { claimSeat, fragmentOf, keepSeat } from "../seats";
import { GameOptions } from "./game-options";
import { NameField } from "./name-field";
import { ClockField, PACES, type Pace } from "./pace-field";

interface Wishes {
  role: string;
  computer: boolean;
  /** A player wants somebody else to umpire. */
  umpired: boolean;
  clock: Pace;
  options: OptionValues;
  name: string;
}

function isSolo({ role, computer }: Wishes): boolean {
  return computer && role !== UMPIRE;
}

interface Props {
  scenario: CatalogueEntry;
  /** The scenario itself, if it is not one of the server's. */
  file?: Record<string, unknown>;
}

async function startGame({ scenario, file }: Props, wishes: Wishes): Promise<void> {
  const { role, clock, options, name } = wishes;
  const umpire = role === UMPIRE || wishes.umpired;
  const others = scenario.sides.map((side) => side.role).filter((other) => other !== role);
  const game = await createGame({
    scenario: file ?? scenario.name,
    options,
    umpire,
    maker: role,
    ...(isSolo(wishes) ? { computer: others } : { clock }),
  });
  const own = game.seats.find((seat) => seat.role === role)?.invite ?? location.href;
  const seat = await claimSeat(game.id, scenario.title, fragmentOf(own).get("invite") ?? "", name.trim());
  router.go(keepSeat(seat));
}

interface ChoiceProps {
  group: string;
  label: string;
  hint?: string;
  side?: number;
  chosen: boolean;
  onChoose: () => void;
}

function Choice({ group, label, hint, side, chosen, onChoose }: ChoiceProps): VNode {
  return (
    <label class="choice">
      <input type="radio" name={group} checked={chosen} onChange={onChoose} />
      <b>
        <SideBadge index={side} />
        {label}
      </b>
      <small>{hint}</small>
    </label>
  );
}

const OPPONENTS = [
  { computer: true, label: "The computer", hint: "Start at once. It sees only what a player would." },
  { computer: false, label: "A friend", hint: "You get a link to send. Play together, or over days." },
];

function Pacing({ clock, onChange }: { clock: Pace; onChange: (clock: Pace) => void }): VNode {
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
      <ClockField clock={clock} onChange={onChange} />
    </div>
  );
}

export function NewGameForm({ scenario, file }: Props): VNode {
  const first: Wishes = {
    role: scenario.sides[0]?.role ?? "",
    computer: true,
    umpired: false,
    clock: (file?.player_clock as Pace | undefined) ?? { pace: "live" },
    options: {},
    name: recall("name") ?? "",
  };
  const [wishes, setWishes] = useState<Wishes>(first);
  const wish = (change: Partial<Wishes>): void => setWishes((before) => ({ ...before, ...change }));
  const { busy, complaint, submit } = useSubmission(() => startGame({ scenario, file }, wishes));
  return (
    <form class="muster" onSubmit={submit}>
      <fieldset>
        <legend>Your side</legend>
        {scenario.sides.map(({ role, name, summary }, index) => (
          <Choice
            key={role}
            group="side"
            label={name}
            hint={summary}
            side={index}
            chosen={role === wishes.role}
            onChoose={() => wish({ role })}
          />
        ))}
        <Choice
          group="side"
          label="Neither: I will umpire"
          hint="You see everything, and get a link for each player."
          chosen={wishes.role === UMPIRE}
          onChoose={() => wish({ role: UMPIRE })}
        />
      </fieldset>
      <fieldset hidden={wishes.role === UMPIRE}>
        <legend>Your opponent</legend>
        {OPPONENTS.map(({ computer, label, hint }) => (
          <Choice
            key={label}
            group="opponent"
            label={label}
            hint={hint}
            chosen={computer === wishes.computer}
            onChoose={() => wish({ computer })}
          />
        ))}
        <label class="with-umpire">
          <input type="checkbox" checked={wishes.umpired} onChange={() => wish({ umpired: !wishes.umpired })} /> With an
          umpire: a third person, who sees everything and may step in
        </label>
      </fieldset>
      {!isSolo(wishes) && <Pacing clock={wishes.clock} onChange={(clock) => wish({ clock })} />}
      <GameOptions options={scenario.options} values={wishes.options} onChange={(options) => wish({ options })} />
      <NameField name={wishes.name} onChange={(name) => wish({ name })} />
      <Complaint text={complaint} />
      <button type="submit" class="primary large" disabled={busy}>
        Start the game
      </button>
    </form>
  );
}
