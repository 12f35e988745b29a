import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSubmission } from "../parts/loading";
import { Complaint } from "../parts/notice";

interface Props {
  title: string;
  /** The words on the button that sends it. */
  commit: string;
  ready: boolean;
  /** A refusal is thrown. */
  send: () => Promise<void>;
  onClose: (sent: boolean) => void;
  children: ComponentChildren;
}

/** A command's form, over the table. It stays open, with what was typed, if the command is refused. */
export function FormDialog({ title, commit, ready, send, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // which gives the focus back
  }, []);
  const { busy, complaint, submit } = useSubmission(async () => {
    await send();
    onClose(true);
  });
  return (
    <dialog ref={dialog} class="paper act" aria-label={title} onCancel={() => onClose(false)}>
      <h2>{title}</h2>
      <form onSubmit={submit}>
        <div class="contents">{children}</div>
        <Complaint text={complaint} />
        <p class="buttons">
          <button type="submit" class="primary" disabled={busy || !ready}>
            {commit}
          </button>
          <button type="button" onClick={() => onClose(false)}>
            Cancel
          </button>
        </p>
      </form>
    </dialog>
  );
}

interface WordsProps {
  label: string;
  max?: number;
  optional?: boolean;
  value: string;
  onChange: (value: string) => void;
}

export function WordsField({ label, max, optional, value, onChange }: WordsProps): VNode {
  return (
    <label class="field">
      <span>
        {label}
        {optional && <small> (optional)</small>}
      </span>
      <input
        required={!optional}
        pattern={optional ? undefined : ".*\\S.*"}
        maxLength={max}
        autocomplete="off"
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}
