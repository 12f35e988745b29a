// How the umpire's acts are sent. Each goes into the record with a reason.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Complaint } from "../../parts/notice";
import { SingleClickButton } from "../../parts/single-click-button";
import type { Command } from "../../protocol";
import { Line, submitting } from "../fields";
import { type Channel, ownChannel, type Room, useSender } from "../room";

/** Routine needs no explaining, so an act that is given no reason has `usual`. */
export function actChannel(room: Room, usual: string): Channel {
  const explained = (act: Command): Command => ({ ...act, reason: act.reason || usual });
  return {
    send: (act) => ownChannel(room).send(explained(act)),
    previewOf: (act) => ({ ask: "preview", command: explained(act) }),
  };
}

/** The commander's own handles are the umpire's without the role before them. */
export function inPlaceOf(room: Room, commander: string): Channel {
  const his = (handle: unknown): unknown => (typeof handle === "string" ? handle.slice(commander.length + 1) : handle);
  const asHis = (command: Command): Command => ({ ...command, piece: his(command.piece), target: his(command.target) });
  const desk = actChannel(room, "An order given in a commander’s place.");
  return {
    send: (command) => desk.send({ verb: "order_for", commander, command: asHis(command) }),
    previewOf: (command) => ({ ask: "preview", command: asHis(command), as: commander }),
  };
}

interface ButtonProps {
  room: Room;
  label: string;
  act: Command;
  primary?: boolean;
  pressed?: boolean;
  /** What is said once it is done, where nothing else would show it. */
  receipt?: string;
}

export function ActButton({ room, label, act, primary, pressed, receipt }: ButtonProps): VNode {
  const [done, setDone] = useState(false);
  const { busy, complaint, send } = useSender(actChannel(room, `${label}.`));
  return (
    <>
      <SingleClickButton
        class={primary ? "primary" : undefined}
        aria-pressed={pressed}
        disabled={busy}
        onClick={() => send(act, () => setDone(true))}
      >
        {label}
      </SingleClickButton>
      {done && receipt && <small role="status">{receipt}</small>}
      <Complaint text={complaint} />
    </>
  );
}

interface FormProps {
  room: Room;
  act: Command;
  confirm: string;
  /** He must give a reason of his own. */
  weighty?: boolean;
  onDone?: () => void;
  onCancel?: () => void;
  children: ComponentChildren;
}

export function Amendment({ room, act, confirm, weighty, onDone, onCancel, children }: FormProps): VNode {
  const [reason, setReason] = useState("");
  const [done, setDone] = useState(false);
  const { busy, complaint, send } = useSender(actChannel(room, `${confirm}.`));
  const finish = (): void => {
    setReason("");
    setDone(true);
    onDone?.();
  };
  return (
    <form
      class="errand"
      onSubmit={submitting(() => send({ ...act, reason: reason.trim() }, finish))}
      onInput={() => setDone(false)}
    >
      {children}
      <Line label={weighty ? "Reason" : "Reason, if any"} value={reason} required={weighty} onChange={setReason} />
      <Complaint text={complaint} />
      <div class="buttons">
        <button type="submit" class="primary" disabled={busy}>
          {confirm}
        </button>
        {onCancel && (
          <button type="button" onClick={onCancel}>
            Back
          </button>
        )}
        <span class="hint" role="status">
          {done && "Done."}
        </span>
      </div>
    </form>
  );
}

export function Fold({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <details class="fold">
      <summary>{title}</summary>
      {children}
    </details>
  );
}
