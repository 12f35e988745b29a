// What a player can ask of his opponent, and how he is told of his move.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Alerts } from "../alerts/alerts";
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

export function GameDialog({
  connection,
  view,
  seat,
  onClose,
  onResigned,
}: Props & { seat: SavedSeat; onResigned: () => void }): VNode {
  const [resigning, setResigning] = useState(false);
  const [resign] = courtesiesOf(view, "resign");
  if (resigning && resign) {
    const confirm = (
      <CourtesyButton connection={connection} option={{ ...resign, label: "Yes, resign" }} onDone={onResigned} />
    );
    return (
      <Dialog key="resign" title="Resign this game?" leave="Play on" action={confirm} onClose={onClose}>
        <p class="verdict">{resign.hint}</p>
      </Dialog>
    );
  }
  return (
    <Dialog title="This game" leave="To the table" onClose={onClose}>
      <p>{paceInWords(view)}</p>
      <Requests connection={connection} view={view} onClose={onClose} />
      {resign && (
        <p>
          <button type="button" onClick={() => setResigning(true)}>
            {resign.label}…
          </button>
        </p>
      )}
      <Alerts seat={seat} />
    </Dialog>
  );
}
