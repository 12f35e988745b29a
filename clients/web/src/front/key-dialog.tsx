import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hostKey } from "../host-key";
import { Dialog } from "../parts/dialog";
import { Complaint } from "../parts/notice";
import { useStore } from "../store";

function KeyForm({ wasWrong, answer }: { wasWrong: boolean; answer: (key?: string) => void }): VNode {
  const [key, setKey] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    answer(key.trim());
  };
  return (
    <form onSubmit={submit}>
      <Dialog
        title="This server has a key"
        leave="Not now"
        cancels
        onClose={() => answer()}
        action={
          <button type="submit" class="primary">
            Use this key
          </button>
        }
      >
        <p>
          Making games, drawing battles and becoming a member here needs a key, which the host can give you. This
          browser will remember it. Anybody with an invitation can play without one.
        </p>
        <label class="field">
          <span>The key</span>
          <input
            type="password"
            autocomplete="current-password"
            autofocus
            required
            pattern="[ -~]*[!-~][ -~]*"
            title="Letters without accents, digits, spaces and punctuation"
            value={key}
            onInput={(event) => setKey(event.currentTarget.value)}
          />
        </label>
        <Complaint text={wasWrong ? "That is not this server's key. Check it with the host." : undefined} />
      </Dialog>
    </form>
  );
}

export function KeyDialog(): VNode | null {
  const { question } = useStore(hostKey);
  return question ? <KeyForm key={question} {...question} /> : null;
}
