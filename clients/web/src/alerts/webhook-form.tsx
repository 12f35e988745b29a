import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useKept } from "../parts/kept";
import { useSubmission } from "../parts/loading";
import { Complaint } from "../parts/notice";
import type { AlertStyle, NewWebhook } from "../protocol";

export const STYLES: Record<AlertStyle, string> = { discord: "Discord", slack: "Slack", ntfy: "ntfy" };

interface Props {
  saved?: Partial<NewWebhook>;
  allowed: string[];
  onSave: (webhook: NewWebhook) => Promise<void>;
  /** Any more buttons. */
  children?: ComponentChildren;
}

/** The service that the address itself names, if any. */
function styleOf(url: string): AlertStyle | undefined {
  return (Object.keys(STYLES) as AlertStyle[]).find((style) => url.split("/")[2]?.includes(style));
}

export function WebhookForm({ saved, allowed, onSave, children }: Props): VNode {
  const [url, setUrl, clear] = useKept("webhook", saved?.url ?? "");
  const [chosen, setChosen] = useState(saved?.style);
  const style = chosen ?? styleOf(url) ?? "discord";
  const { busy, complaint, submit } = useSubmission(async () => {
    await onSave({ url: url.trim(), style });
    clear();
  });
  return (
    <form class="webhook" onSubmit={submit}>
      <label class="field">
        <span>Webhook address</span>
        <input type="url" required value={url} onInput={(event) => setUrl(event.currentTarget.value)} />
      </label>
      <p class="credits">It must begin with {allowed.join(" or ")}</p>
      <div class="buttons">
        <select
          aria-label="Service"
          value={style}
          onChange={(event) => setChosen(event.currentTarget.value as AlertStyle)}
        >
          {Object.entries(STYLES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
        <button type="submit" disabled={busy}>
          Save the webhook
        </button>
        {children}
      </div>
      <Complaint text={complaint} />
    </form>
  );
}
