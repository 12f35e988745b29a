// How the umpire's acts are sent. Each goes into the record with a reason.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useKept } from "../../parts/kept";
import { Complaint } from "../../parts/notice";
import { confirmed, type Question } from "../../parts/question";
import type { Command } from "../../protocol";
import { Line, submitting } from "../fields";
import { asking, type Channel, ownChannel, type Room, useSender } from "../room";

/** The end cannot be undone. After the last day any act but a deadline may bring it on, if turns publish themselves. */
async function mayEnd({ connection, view }: Room, act: Command): Promise<boolean> {
  const risky = act.verb === "end_campaign" || (view.campaign.stage === "closing" && act.verb !== "deadline");
  if (!risky) {
    return true;
  }
  const reply = await connection.ask({ ask: "preview", command: act, sides: false });
  if (reply?.type !== "answer") {
    throw new Error(reply?.message ?? "There is no connection. Try again in a moment.");
  }
  return (
    !reply.ending || confirmed({ title: "End the campaign?", text: reply.ending.text, yes: "End it", no: "Not yet" })
  );
}

/** Routine needs no explaining, so an act that is given no reason has `usual`. */
export function actChannel(room: Room, usual: string): Channel {
  const explained = (act: Command): Command => ({ ...act, reason: act.reason || usual });
  return {
    send: (act) => ownChannel(room).send(explained(act)),
    previewOf: (act) => ({ ask: "preview", command: explained(act) }),
    vet: (act) => mayEnd(room, explained(act)),
  };
}

/** The commander's own handles are the umpire's without the role before them. */
export function inPlaceOf(room: Room, commander: string): Channel {
  const his = (handle: unknown): unknown => (typeof handle === "string" ? handle.slice(commander.length + 1) : handle);
  const asHis = (command: Command): Command => ({ ...command, piece: his(command.piece), target: his(command.target) });
  const desk = actChannel(room, "An order given in a commander’s place.");
  const actFor = (command: Command): Command => ({ verb: "order_for", commander, command: asHis(command) });
  return {
    send: (command) => desk.send(actFor(command)),
    vet: (command) => mayEnd(room, actFor(command)),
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
  /** Put to him first. */
  question?: Question | false;
}

export function ActButton({ room, label, act, primary, pressed, receipt, question }: ButtonProps): VNode {
  const [done, setDone] = useState(false);
  const { busy, complaint, send } = useSender(asking(actChannel(room, `${label}.`), question));
  return (
    <>
      <button
        type="button"
        class={primary ? "primary" : undefined}
        aria-pressed={pressed}
        disabled={busy}
        onClick={() => send(act, () => setDone(true))}
      >
        {label}
      </button>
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
  const [reason, setReason] = useKept(`reason.${confirm}.${act.battle ?? act.piece ?? act.dispatch ?? ""}`, "");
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
