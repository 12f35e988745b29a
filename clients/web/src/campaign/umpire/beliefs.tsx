// The campaign through somebody's eyes: as he has it now, or as he will once the turn is published.
import type { VNode } from "preact";
import { SPECTATOR, UMPIRE, viewerName } from "../../desk/acts";
import type { Question } from "../../game/connection";
import { Complaint } from "../../parts/notice";
import type { CampaignView } from "../../protocol";
import { LetterSheet } from "../commander/letters";
import { Reports } from "../commander/reports";
import { commanderChoices, Select, Tick } from "../fields";
import { Fold } from "../fold";
import { type Room, useAnswer } from "../room";
import { inOrder, type War } from "../war";

export interface Eyes {
  viewer: string;
  /** As it will be. */
  ahead: boolean;
}

export interface Sight {
  campaign?: CampaignView;
  complaint?: string;
  caption?: string;
}

function canLookAhead({ campaign: { stage } }: War): boolean {
  return stage === "orders" || stage === "closed" || stage === "review";
}

function captionFor(view: War, { viewer, ahead }: Eyes): string {
  if (viewer === UMPIRE) {
    return ahead ? "The truth, once this turn is published" : "The truth";
  }
  const who = viewer === SPECTATOR ? "a spectator" : viewerName(view, viewer);
  return ahead ? `As ${who} will see it, once this turn is published` : `As ${who} sees it now`;
}

export function useSight(room: Room, eyes?: Eyes): Sight {
  const ahead = Boolean(eyes?.ahead) && canLookAhead(room.view);
  const viewer = eyes?.viewer ?? UMPIRE;
  const present: Question | undefined = viewer === UMPIRE ? undefined : { ask: "view", as: viewer };
  const reply = useAnswer(room, ahead ? { ask: "preview_turn", viewer } : present);
  if (reply?.type !== "answer") {
    return { complaint: reply?.message };
  }
  return { campaign: (reply.turn ?? reply.view)?.campaign, caption: captionFor(room.view, { viewer, ahead }) };
}

interface Props {
  room: Room;
  eyes: Eyes;
  sight: Sight;
  onChange: (eyes: Eyes) => void;
}

export function Beliefs({ room, eyes, sight: { campaign, complaint }, onChange }: Props): VNode {
  const letters = inOrder(campaign?.letters).reverse();
  const his = campaign && { ...room, view: { ...room.view, you: eyes.viewer, campaign } };
  return (
    <>
      <Select
        label="Look as"
        value={eyes.viewer}
        choices={[...commanderChoices(room.view), [SPECTATOR, "A spectator"], [UMPIRE, "The umpire"]]}
        onChange={(viewer) => onChange({ ...eyes, viewer })}
      />
      {canLookAhead(room.view) && (
        <Tick
          label="As it will be if I publish now"
          value={eyes.ahead}
          onChange={(ahead) => onChange({ ...eyes, ahead })}
        />
      )}
      <Complaint text={complaint} />
      {his && campaign.side !== undefined && <Reports key={JSON.stringify(eyes)} room={his} />}
      {his && letters.length > 0 && (
        <Fold title={`Letters (${letters.length})`}>
          <ul class="slips">
            {letters.map(([key, letter]) => (
              <LetterSheet key={key} view={his.view} letter={letter} />
            ))}
          </ul>
        </Fold>
      )}
    </>
  );
}
