// The ways from a campaign to one of its battles, and back. One token holds the seat at both.
import { createPortal, type VNode } from "preact";
import { UMPIRE } from "../../desk/acts";
import { Dialog } from "../../parts/dialog";
import { useTask } from "../../parts/loading";
import { Complaint } from "../../parts/notice";
import type { CampaignBattle, View } from "../../protocol";
import { router } from "../../router";
import { isFreeform } from "../../rulesets/freeform";
import type { SavedSeat } from "../../saved";
import { findSeat, keepSeat } from "../../seats";
import { ownChannel, type Room, useSender } from "../room";

interface CrossingProps {
  seat: SavedSeat;
  game: string;
  to: "battle" | "campaign";
  label: string;
  look?: string;
}

/** It does not go by the seat's link, which would put the token in the address bar and the browser's history. */
function Crossing({ seat, game, to, label, look }: CrossingProps): VNode {
  const { busy, complaint, run, dismiss } = useTask(async () => router.go(keepSeat(await findSeat(game, seat.token))));
  const retry = (
    <button type="button" class="primary" onClick={run}>
      Try again
    </button>
  );
  const failure = (
    <Dialog title={`The ${to} cannot be opened`} leave="Stay here" action={retry} onClose={dismiss} cancels>
      <Complaint text={complaint} />
    </Dialog>
  );
  // The button may stand in the masthead, which has no room for a complaint and would lend it its colours.
  return (
    <>
      <button type="button" class={look} disabled={busy} onClick={run}>
        {label}
      </button>
      {complaint !== undefined && createPortal(failure, document.body)}
    </>
  );
}

export function WayBack({
  view,
  seat,
  label = "Back to the campaign",
}: {
  view: View;
  seat?: SavedSeat;
  label?: string;
}): VNode | null {
  const { campaign } = view.scenario;
  return campaign && seat ? (
    <Crossing seat={seat} game={campaign.id} to="campaign" label={label} look="way-back" />
  ) : null;
}

export interface BattleProps {
  room: Room;
  handle: string;
  battle: CampaignBattle;
}

function Delegation({ room, handle, battle: { delegated } }: BattleProps): VNode {
  const { busy, complaint, send } = useSender(ownChannel(room));
  return (
    <>
      <button type="button" disabled={busy} onClick={() => send({ verb: "delegate", battle: handle, undo: delegated })}>
        {delegated ? "Take it back from the computer" : "Let the computer fight it"}
      </button>
      <Complaint text={complaint} />
    </>
  );
}

export function BattleWays(props: BattleProps): VNode | null {
  const { room, handle, battle } = props;
  const { seat, view } = room;
  const umpire = view.you === UMPIRE;
  const online = battle.method === "online";
  if (seat === undefined || battle.state === "settled") {
    return null;
  }
  return (
    <div class="buttons">
      {(online || isFreeform(battle.ruleset)) && battle.game && (
        <Crossing
          seat={seat}
          game={battle.game}
          to="battle"
          label="Go to the battle"
          look={umpire ? undefined : "primary"}
        />
      )}
      {online && !umpire && <Delegation {...props} />}
      {battle.method === "table" && (
        <button type="button" class="primary" onClick={() => room.unfold({ sheets: handle })}>
          {umpire ? "The map and secret sheets" : "Your map and secret sheet"}
        </button>
      )}
    </div>
  );
}
