// What a player can ask of the others, and how he is told of his move.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Alerts } from "../alerts/alerts";
import { sightInWords } from "../blindness";
import type { Connection } from "../game/connection";
import { Dialog } from "../parts/dialog";
import type { Option, View } from "../protocol";
import type { SavedSeat } from "../saved";
import { paceInWords } from "../words";
import { CourtesyButton, courtesiesOf } from "./buttons";

interface Props {
  connection: Connection;
  view: View;
  onClose: () => void;
}

function Request({ connection, option, onClose }: Omit<Props, "view"> & { option: Option }): VNode {
  return (
    <li>
      <CourtesyButton connection={connection} option={option} onDone={onClose} />
      <span class="hint">{option.hint}</span>
    </li>
  );
}

function Requests({ connection, view, onClose }: Props): VNode {
  const options = courtesiesOf(view, "propose");
  const groups = [...new Set(options.flatMap(({ group }) => group ?? []))];
  const list = (name?: string): VNode => (
    <ul class="requests">
      {options
        .filter(({ group }) => group === name)
        .map((option) => (
          <Request key={option.label} connection={connection} option={option} onClose={onClose} />
        ))}
    </ul>
  );
  return (
    <>
      {view.proposal && <p class="hint">Nothing more can be proposed until this is answered: {view.proposal.text}</p>}
      {list(undefined)}
      {groups.map((name) => (
        <details key={name}>
          <summary>{name}</summary>
          {list(name)}
        </details>
      ))}
    </>
  );
}

/** What cannot be undone, and so is asked twice. */
const LEAVINGS: Record<string, { title: string; yes: string }> = {
  resign: { title: "Resign this game?", yes: "Yes, resign" },
  hand_over: { title: "Hand over your command?", yes: "Yes, hand it over" },
};

interface GameProps extends Props {
  seat: SavedSeat;
  onLeft: () => void;
}

export function GameDialog({ connection, view, seat, onClose, onLeft }: GameProps): VNode {
  const [label, setLabel] = useState<string | undefined>(undefined);
  const leavings = courtesiesOf(view, ...Object.keys(LEAVINGS));
  const chosen = leavings.find((option) => option.label === label);
  const question = LEAVINGS[chosen?.command.verb ?? ""];
  if (chosen && question) {
    const confirm = (
      <CourtesyButton connection={connection} option={{ ...chosen, label: question.yes }} onDone={onLeft} />
    );
    return (
      <Dialog key="leaving" title={question.title} leave="Play on" action={confirm} onClose={onClose}>
        <p class="verdict">{chosen.confirm ?? chosen.hint}</p>
      </Dialog>
    );
  }
  return (
    <Dialog title="This game" leave="To the table" onClose={onClose}>
      <p>
        {sightInWords(view)} {paceInWords(view)}
      </p>
      <Requests connection={connection} view={view} onClose={onClose} />
      <p class="buttons">
        {leavings.map((option) => (
          <button key={option.label} type="button" onClick={() => setLabel(option.label)}>
            {option.label}…
          </button>
        ))}
      </p>
      <Alerts seat={seat} />
    </Dialog>
  );
}
