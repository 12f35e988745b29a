import type { VNode } from "preact";
import type { SavedSeat } from "../../saved";
import { BattleSlip } from "../battles/losses";
import { inOrder, type War } from "../war";

/** A seat in the campaign opens every one of its battles. */
function replayOf(battle: string, { game, role }: SavedSeat): string {
  return `/g/${battle}/replay#${new URLSearchParams({ campaign: game, side: role })}`;
}

export function BattleReplays({ view, seat }: { view: War; seat?: SavedSeat }): VNode {
  const battles = inOrder(view.campaign.battles);
  return (
    <>
      <h2>The battles</h2>
      {battles.length === 0 && <p class="hint">None was fought.</p>}
      <ul class="slips">
        {battles.map(([key, battle]) => (
          <BattleSlip key={key} campaign={view.campaign} battle={battle}>
            {battle.game && seat && <a href={replayOf(battle.game, seat)}>Replay it, beside the truth</a>}
          </BattleSlip>
        ))}
      </ul>
    </>
  );
}
