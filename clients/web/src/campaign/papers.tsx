// The papers that can be laid over a campaign's map.
import type { VNode } from "preact";
import { Alerts } from "../alerts/alerts";
import { RecordButton } from "../game/dialogs";
import { HintsSwitch } from "../hints/hint-slip";
import { MANUAL_TAB, rulesAddress } from "../manual";
import { Dialog } from "../parts/dialog";
import { Rows } from "../parts/rows";
import { Scores } from "../parts/scores";
import type { Outcome, Row } from "../protocol";
import { MapKey } from "./chart/signs";
import type { Room } from "./room";
import type { War } from "./war";

export const BACK_TO_THE_MAP = "To the map";

const MEANINGS: Row[] = [
  { label: "A solid flag", value: "A force and its stands. The commander rides with the swallow-tailed one." },
  { label: "A pale flag", value: "A sighting: about so many stands, so many hours or days ago." },
  { label: "An arrow", value: "A march. The dot is where it will be at dusk." },
  { label: "★ and a ring", value: "A place’s victory points, and the side last known to hold it." },
  { label: "To march", value: "Tap a force and then a place, or drag its flag there." },
];

interface Props {
  room: Room;
  onClose: () => void;
}

export function HelpDialog({ room: { view }, onClose }: Props): VNode {
  return (
    <Dialog title="Help" leave={BACK_TO_THE_MAP} onClose={onClose}>
      <MapKey />
      <Rows rows={MEANINGS} />
      <HintsSwitch />
      <p>
        <a href={rulesAddress(view.ruleset)} target={MANUAL_TAB}>
          The guide to campaigns, with their rules
        </a>
      </p>
      <p class="credits">The dice key’s hash, fixed when the campaign was made: {view.dice.commitment}</p>
    </Dialog>
  );
}

export function AlertsDialog({ room: { seat }, onClose }: Props): VNode {
  return (
    <Dialog title="Alerts" leave={BACK_TO_THE_MAP} onClose={onClose}>
      {seat && <Alerts seat={seat} />}
    </Dialog>
  );
}

function verdict({ winner }: Outcome, { campaign }: War): string {
  if (winner === undefined) {
    return "A draw";
  }
  if (campaign.side === undefined) {
    return `Victory to ${campaign.sides[winner]?.name ?? winner}`;
  }
  return winner === campaign.side ? "Victory" : "Defeat";
}

export function ResultDialog({ room: { view, seat, unfold }, outcome, onClose }: Props & { outcome: Outcome }): VNode {
  const lookBack = (): void => {
    onClose();
    unfold("timeline");
  };
  const timeline = (
    <button type="button" onClick={lookBack}>
      Belief beside truth
    </button>
  );
  return (
    <Dialog title={verdict(outcome, view)} leave={BACK_TO_THE_MAP} action={timeline} onClose={onClose}>
      <p class="verdict">{outcome.text}</p>
      {outcome.scores && <Scores view={view} />}
      {outcome.lines?.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      {seat && <RecordButton seat={seat} />}
    </Dialog>
  );
}
