// The form on which an order's words, a letter or a report is written.
import type { VNode } from "preact";
import { FormDialog } from "../desk/form-dialog";
import type { Connection } from "../game/connection";
import type { Session } from "../game/session";
import { useKept } from "../parts/kept";
import type { Option, View } from "../protocol";
import { useStore } from "../store";

const ROWS = 5;

export function takesWords({ command, inputs = [] }: Option): boolean {
  return ["order", "letter"].includes(command.verb) && inputs.some(({ field }) => field === "text");
}

interface Props {
  connection: Connection;
  view: View;
  option: Option;
  onClose: () => void;
}

/** The words that this turn's order to the piece has already. */
function draftedWords({ couriers }: View, piece: unknown): string {
  const dispatches = Object.values(couriers?.dispatches ?? {});
  return dispatches.find((each) => each.state === "draft" && each.piece && each.piece === piece)?.text ?? "";
}

export function WritingDialog({ connection, view, option, onClose }: Props): VNode {
  const { verb, piece } = option.command;
  const words = option.inputs?.find(({ field }) => field === "text");
  const recipients = option.inputs?.find(({ field }) => field === "recipient")?.items;
  const first = { text: draftedWords(view, piece), recipient: recipients?.[0]?.id };
  const [{ text, recipient }, write, clear] = useKept(`dispatch.${verb}.${piece ?? ""}`, first);
  const name = view.pieces[String(piece)]?.name;
  return (
    <FormDialog
      title={name ? `Order to ${name}` : option.label}
      commit={view.acts ? "Add it to the turn" : "Add it to your orders"}
      ready={words?.optional || text.trim() !== ""}
      send={() => connection.submit({ ...option.command, recipient, text: text.trim() }).then(clear)}
      onClose={onClose}
    >
      {recipients && (
        <label class="field">
          <span>To</span>
          <select value={recipient} onChange={({ currentTarget }) => write({ text, recipient: currentTarget.value })}>
            {recipients.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
        </label>
      )}
      <label class="field dispatch-words">
        <span>{words?.text}</span>
        <textarea
          rows={ROWS}
          maxLength={words?.max}
          value={text}
          onInput={({ currentTarget }) => write({ text: currentTarget.value, recipient })}
        />
      </label>
      <p class="hint">{option.hint ?? "The umpire reads it, and decides what comes of it."}</p>
    </FormDialog>
  );
}

/** Opens the form when a player begins an option that takes a dispatch's words. */
export function Writing({ session: { connection, orders }, view }: { session: Session; view: View }): VNode | null {
  const option = useStore(orders).draft?.option;
  const close = (): void => orders.select(orders.selection.state.piece);
  return option && takesWords(option) ? (
    <WritingDialog connection={connection} view={view} option={option} onClose={close} />
  ) : null;
}
