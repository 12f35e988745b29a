// What a battle cost, as far as the reader knows: a commander has his own units, and the enemy's total.
import type { ComponentChildren, VNode } from "preact";
import { SideBadge } from "../../parts/side-badge";
import type { CampaignBattle, CampaignView } from "../../protocol";
import { inOrder } from "../war";

type Unit = CampaignBattle["units"][string];

export function unitsOf({ units }: CampaignBattle, side: string): [string, Unit][] {
  return inOrder(units).filter(([, unit]) => unit.side === side);
}

function SideLosses({ campaign, battle, side }: Props & { side: string }): VNode {
  const units = unitsOf(battle, side);
  const total = (key: "stands" | "lost"): number => units.reduce((sum, [, unit]) => sum + unit[key], 0);
  const isCommanders = battle.sides.some((each) => unitsOf(battle, each).length === 0);
  return (
    <tbody>
      <tr class="total">
        <th scope="rowgroup">
          <SideBadge index={campaign.sides[side]?.index} />
          {side === campaign.side && isCommanders ? "Your men" : campaign.sides[side]?.name}
        </th>
        <td>{units.length > 0 ? total("stands") : "?"}</td>
        <td>{units.length > 0 ? total("lost") : (battle.enemy_lost ?? "not counted")}</td>
      </tr>
      {units.map(([key, { name, stands, lost }]) => (
        <tr key={key}>
          <th scope="row">{name}</th>
          <td>{stands}</td>
          <td>{lost}</td>
        </tr>
      ))}
    </tbody>
  );
}

interface Props {
  campaign: CampaignView;
  battle: CampaignBattle;
}

/** Nothing, until it has a result. */
export function Losses(props: Props): VNode | null {
  const { battle } = props;
  return battle.state === "settled" && !battle.called_off ? (
    <table class="ledger losses" aria-label={`Losses: ${battle.title}`}>
      <thead>
        <tr>
          <th scope="col">Stands</th>
          <th scope="col">Fought</th>
          <th scope="col">Lost</th>
        </tr>
      </thead>
      {battle.sides.map((side) => (
        <SideLosses key={side} {...props} side={side} />
      ))}
    </table>
  ) : null;
}

export function BattleSlip({ children, ...props }: Props & { children?: ComponentChildren }): VNode {
  const { turn, title, text } = props.battle;
  return (
    <li class="slip">
      <h3>
        Day {turn}: {title}
      </h3>
      <p>{text}</p>
      <Losses {...props} />
      {children}
    </li>
  );
}

/** A commander's, the latest first. */
export function PastBattles({ campaign }: Pick<Props, "campaign">): VNode {
  return (
    <ul class="slips" aria-label="Your battles">
      {inOrder(campaign.contacts)
        .reverse()
        .map(
          ([key, { battle }]) =>
            battle?.state === "settled" && <BattleSlip key={key} campaign={campaign} battle={battle} />,
        )}
    </ul>
  );
}
