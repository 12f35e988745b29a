// The contacts and their battles: how each is fought, and what came of it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SideBadge } from "../../parts/side-badge";
import type { CampaignDesk, Engagement } from "../../protocol";
import { type BattleProps, BattleWays } from "../battles/ways";
import { SpotHeading } from "../commander/contacts";
import { type Choices, Count, Select } from "../fields";
import type { Room } from "../room";
import { inOrder } from "../war";
import { ActButton, Amendment, Fold } from "./acts";
import { PartyChoice } from "./choices";
import type { DeskProps } from "./turn";

const METHODS: Choices = [
  ["online", "Online"],
  ["bots", "By the computer"],
  ["table", "On the table"],
];
const USUAL_METHODS: Choices = [["ask", "As I choose each time"], ...METHODS];
const RATES = [0, 10, 25, 33, 50, 67, 75, 90, 100];

type Losses = Record<string, number>;

function LossFields({
  room,
  battle,
  losses,
  onChange,
}: BattleProps & { losses: Losses; onChange: (losses: Losses) => void }): VNode {
  const { sides } = room.view.campaign;
  return (
    <>
      {battle.sides.map((side) => (
        <fieldset key={side} class="errand">
          <legend>
            <SideBadge index={sides[side]?.index} />
            {sides[side]?.name}: stands lost
          </legend>
          {inOrder(battle.units)
            .filter(([, unit]) => unit.side === side)
            .map(([key, { name, stands, lost = 0 }]) => (
              <Count
                key={key}
                label={`${name} (${stands})`}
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
  const [winner, setWinner] = useState("");
  const [losses, setLosses] = useState<Losses>({});
  const sides = battle.sides.map((side): [string, string] => [side, room.view.campaign.sides[side]?.name ?? side]);
  return (
    <Amendment room={room} act={{ verb: "result", battle: handle, winner, losses }} confirm="Enter the result">
      <Select
        label="Who won"
        value={winner}
        choices={[...sides, ["nobody", "Nobody"]]}
        none="Choose"
        onChange={setWinner}
      />
      <LossFields {...props} losses={losses} onChange={setLosses} />
    </Amendment>
  );
}

function Correction(props: BattleProps): VNode {
  const [losses, setLosses] = useState<Losses>({});
  return (
    <Fold title="Correct the losses">
      <Amendment
        room={props.room}
        act={{ verb: "correct", battle: props.handle, losses }}
        confirm="Correct them"
        weighty
        onDone={() => setLosses({})}
      >
        <LossFields {...props} losses={losses} onChange={setLosses} />
      </Amendment>
    </Fold>
  );
}

function Conduct(props: BattleProps): VNode {
  const { room, handle, battle } = props;
  if (battle.state === "settled") {
    return <Correction {...props} />;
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
          />
        ))}
      </fieldset>
      <BattleWays {...props} />
      {battle.method === "table" ? (
        <ResultForm {...props} />
      ) : (
        <Fold title="Settle it yourself">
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
      {battle && room.view.phase === "play" && <Conduct room={room} handle={handle} battle={battle} />}
    </section>
  );
}

function Settings({ room, desk }: DeskProps): VNode {
  const [method, setMethod] = useState<string>(desk.battle_settings?.method ?? "ask");
  const [recovery, setRecovery] = useState(desk.battle_settings?.recovery ?? 0);
  const rates = [...new Set([...RATES, recovery])]
    .sort((a, b) => a - b)
    .map((rate): [string, string] => [String(rate), `${rate}% of stands lost`]);
  return (
    <Fold title="Recovery, and the usual way to fight">
      <Amendment room={room} act={{ verb: "set_battles", method, recovery }} confirm="Set them">
        <Select label="Battles are fought" value={method} choices={USUAL_METHODS} onChange={setMethod} />
        <Select
          label="Recovery"
          value={String(recovery)}
          choices={rates}
          onChange={(rate) => setRecovery(Number(rate))}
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
