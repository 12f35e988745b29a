import type { VNode } from "preact";
import { gameAt } from "../../game/address";
import type { SavedSeat } from "../../saved";
import { BattleSlip } from "../battles/losses";
import { inOrder, type War } from "../war";

/** A seat in the campaign opens every one of its battles. So does its listing, for a reader at the club. */
function replayOf(battle: string, seat?: SavedSeat): string {
  return `/g/${battle}/replay${seat ? `#${new URLSearchParams({ campaign: seat.game, side: seat.role })}` : ""}`;
}

export function BattleReplays({ view, seat }: { view: War; seat?: SavedSeat }): VNode {
  const battles = inOrder(view.campaign.battles);
  const opens = seat !== undefined || gameAt(location.pathname).replayed;
  return (
    <>
      <h2>The battles</h2>
      {battles.length === 0 && <p class="hint">None was fought.</p>}
      <ul class="slips">
        {battles.map(([key, battle]) => (
          <BattleSlip key={key} campaign={view.campaign} battle={battle}>
            {battle.game && opens && <a href={replayOf(battle.game, seat)}>Replay it, beside the truth</a>}
          </BattleSlip>
        ))}
      </ul>
    </>
  );
}
