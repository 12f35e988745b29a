// The contacts and their battles: how each is fought, and what came of it.
import type { VNode } from "preact";
import { SideBadge } from "../../parts/side-badge";
import type { CampaignDesk, Engagement } from "../../protocol";
import { Losses, unitsOf } from "../battles/losses";
import { type BattleProps, BattleWays } from "../battles/ways";
import { SpotHeading } from "../commander/contacts";
import { type Choices, Count, Select, useForm } from "../fields";
import { Fold } from "../fold";
import type { Room } from "../room";
import { inOrder } from "../war";
import { ActButton, Amendment } from "./acts";
import { PartyChoice } from "./choices";
import type { DeskProps } from "./turn";

const METHODS: Choices = [
  ["online", "Online"],
  ["bots", "By the computer"],
  ["table", "On the table"],
  ["open", "On the open table"],
  ["kriegsspiel", "As a Kriegsspiel"],
  ["real_table", "At a real table, with phones"],
];
const USUAL_METHODS: Choices = [["ask", "As I choose each time"], ...METHODS];
const RATES = [0, 10, 25, 33, 50, 67, 75, 90, 100];

type Counts = Record<string, number>;

const UNFOUGHT = { winner: "", losses: {} as Counts };

/** After a rewind a handle may pass to another battle, which must not get this one's figures. */
function keyOf({ handle, battle: { turn, title, units } }: BattleProps): string {
  return [handle, turn, title, ...Object.keys(units).sort()].join(".");
}

function LossFields({
  room,
  battle,
  losses,
  onChange,
}: BattleProps & { losses: Counts; onChange: (losses: Counts) => void }): VNode {
  const { sides } = room.view.campaign;
  return (
    <>
      {battle.sides.map((side) => (
        <fieldset key={side} class="errand">
          <legend>
            <SideBadge index={sides[side]?.index} />
            {sides[side]?.name}: stands lost
          </legend>
          {unitsOf(battle, side).map(([key, { name, stands, force, lost = 0 }]) => (
            <Count
              key={key}
              label={`${name} (${stands})`}
              note={force}
              value={losses[key] ?? lost}
              max={stands}
              onChange={(count) => onChange({ ...losses, [key]: count })}
            />
          ))}
        </fieldset>
      ))}
    </>
  );
}

function ResultForm(props: BattleProps): VNode {
  const { room, handle, battle } = props;
  const [{ winner, losses }, change, forget] = useForm(`result.${keyOf(props)}`, UNFOUGHT);
  const sides = battle.sides.map((side): [string, string] => [side, room.view.campaign.sides[side]?.name ?? side]);
  return (
    <Amendment
      room={room}
      act={{ verb: "result", battle: handle, winner, losses }}
      confirm="Enter the result"
      onDone={forget}
    >
      <Select
        label="Who won"
        value={winner}
        choices={[...sides, ["nobody", "Nobody"]]}
        none="Choose"
        onChange={(winner) => change({ winner })}
      />
      <LossFields {...props} losses={losses} onChange={(losses) => change({ losses })} />
    </Amendment>
  );
}

function Correction(props: BattleProps): VNode {
  const [losses, change, forget] = useForm<Counts>(`correction.${keyOf(props)}`, {});
  return (
    <Fold title="Correct the losses" about={props.handle}>
      <Amendment
        room={props.room}
        act={{ verb: "correct", battle: props.handle, losses }}
        confirm="Correct them"
        weighty
        onDone={forget}
      >
        <LossFields {...props} losses={losses} onChange={change} />
      </Amendment>
    </Fold>
  );
}

const CALLING_OFF = {
  title: "Call off the game?",
  text: "This battle is being fought here. If it goes to the table, every move made in it is lost.",
  yes: "Take it to the table",
  no: "Let it go on",
};

/** Whether a battle keeps its game when it changes from one method to the other. */
function sharesGame(...methods: (string | undefined)[]): boolean {
  return methods[0] === methods[1] || methods.every((method) => method === "online" || method === "bots");
}

function Conduct(props: BattleProps): VNode | null {
  const { room, handle, battle } = props;
  if (battle.state === "settled") {
    return battle.called_off ? null : <Correction {...props} />;
  }
  return (
    <>
      <fieldset class="buttons">
        <legend>How it is fought</legend>
        {METHODS.map(([method, label]) => (
          <ActButton
            key={method}
            room={room}
            label={label}
            pressed={method === battle.method}
            act={{ verb: "fight_by", battle: handle, method }}
            question={battle.game !== undefined && !sharesGame(method, battle.method) && CALLING_OFF}
          />
        ))}
      </fieldset>
      <BattleWays {...props} />
      {battle.method === "table" ? (
        <ResultForm {...props} />
      ) : (
        <Fold title="Settle it yourself" about={handle}>
          <ResultForm {...props} />
        </Fold>
      )}
    </>
  );
}

function EngagementSlip({ room, handle, engagement }: { room: Room; handle: string; engagement: Engagement }): VNode {
  const { state, where, text, parties, battle } = engagement;
  const title = battle ? "Battle" : "Contact";
  return (
    <section class={state === "settled" ? "slip" : "slip urgent"} aria-label={`${title} ${where.text}`}>
      <SpotHeading room={room} title={title} where={where} />
      <p>{battle?.text ?? text}</p>
      {state === "choosing" && parties.map((party) => <PartyChoice key={party.commander} room={room} party={party} />)}
      {battle && <Losses campaign={room.view.campaign} battle={battle} />}
      {battle && room.view.phase === "play" && <Conduct room={room} handle={handle} battle={battle} />}
    </section>
  );
}

function Settings({ room, desk }: DeskProps): VNode {
  const usual: { method: string; recovery: number } = desk.battle_settings ?? { method: "ask", recovery: 0 };
  const [{ method, recovery }, change, forget] = useForm("battles", usual);
  const rates = [...new Set([...RATES, recovery])]
    .sort((a, b) => a - b)
    .map((rate): [string, string] => [String(rate), `${rate}% of stands lost`]);
  return (
    <Fold title="Recovery, and the usual way to fight">
      <Amendment room={room} act={{ verb: "set_battles", method, recovery }} confirm="Set them" onDone={forget}>
        <Select
          label="Battles are fought"
          value={method}
          choices={USUAL_METHODS}
          onChange={(method) => change({ method })}
        />
        <Select
          label="Recovery"
          value={String(recovery)}
          choices={rates}
          onChange={(rate) => change({ recovery: Number(rate) })}
        />
      </Amendment>
    </Fold>
  );
}

/** Those that wait on the umpire: for a way to be fought, or for a result from the table. */
export function battlesAwaiting({ engagements }: CampaignDesk): number {
  return Object.values(engagements).filter(
    ({ battle }) => battle && battle.state !== "settled" && (battle.method ?? "table") === "table",
  ).length;
}

export function Battles({ room, desk }: DeskProps): VNode {
  const isSettled = ({ state }: Engagement): number => Number(state === "settled");
  const engagements = inOrder(desk.engagements)
    .reverse()
    .sort(([, a], [, b]) => isSettled(a) - isSettled(b));
  return (
    <>
      {engagements.length === 0 && <p class="hint">No forces have met yet.</p>}
      {engagements.map(([handle, engagement]) => (
        <EngagementSlip key={handle} room={room} handle={handle} engagement={engagement} />
      ))}
      <Settings room={room} desk={desk} />
    </>
  );
}
