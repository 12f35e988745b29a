import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchAlert, messageOf, postAlert } from "../api";
import { useKept } from "../parts/kept";
import { useLoaded, useSubmission } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { confirmed, type Question } from "../parts/question";
import type { Alert, AlertStyle, NewAlert } from "../protocol";
import type { SavedSeat } from "../saved";
import { askForNotifications, declineNotifications, wantsNotifications } from "./your-move";

const STYLES: Record<AlertStyle, string> = { discord: "Discord", slack: "Slack", ntfy: "ntfy" };

const REMOVING: Question = {
  title: "Stop these alerts?",
  text: "The webhook’s address will be forgotten, and nothing will tell you of your move while this page is closed.",
  yes: "Stop them",
  no: "Keep them",
};

function Notifications(): VNode {
  const on = wantsNotifications();
  const { complaint, submit } = useSubmission(async () => (on ? declineNotifications() : askForNotifications()));
  return (
    <>
      <ul class="requests">
        <li>
          <button type="button" onClick={submit}>
            {on ? "Stop notifying me" : "Notify me in this browser"}
          </button>
          <span class="hint">{on && "Notifications are on. "}The game must be open in a tab.</span>
        </li>
      </ul>
      <Complaint text={complaint} />
    </>
  );
}

function Webhook({ seat: { game, token }, first }: { seat: SavedSeat; first: Alert }): VNode {
  const [saved, setSaved] = useState(first);
  const [url, setUrl, clear] = useKept("webhook", saved.url ?? "");
  const [style, setStyle] = useState(first.style ?? "discord");
  const change = async (alert: NewAlert): Promise<void> => {
    setSaved(await postAlert(game, token, alert));
    clear();
  };
  const save = useSubmission(() => change({ url: url.trim(), style }));
  const remove = useSubmission(async () => ((await confirmed(REMOVING)) ? change({}) : undefined));
  return (
    <form class="webhook" onSubmit={save.submit}>
      <label class="field">
        <span>Webhook address</span>
        <input type="url" required value={url} onInput={(event) => setUrl(event.currentTarget.value)} />
      </label>
      <p class="credits">It must begin with {saved.allowed.join(" or ")}</p>
      <div class="buttons">
        <select
          aria-label="Service"
          value={style}
          onChange={(event) => setStyle(event.currentTarget.value as AlertStyle)}
        >
          {Object.entries(STYLES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
        <button type="submit" disabled={save.busy}>
          Save the webhook
        </button>
        {saved.url && (
          <button type="button" disabled={remove.busy} onClick={remove.submit}>
            Remove it
          </button>
        )}
      </div>
      <Complaint text={save.complaint ?? remove.complaint} />
      <p class="hint" role="status">
        {saved.style ? `Alerts go to ${STYLES[saved.style]}, even with this page closed.` : "No webhook is set."}
      </p>
    </form>
  );
}

export function Alerts({ seat }: { seat: SavedSeat }): VNode {
  const { value: alert, error } = useLoaded(() => fetchAlert(seat.game, seat.token));
  return (
    <>
      <h3>When it is your move</h3>
      <p class="hint">The tab’s title always says so. No alert says anything more.</p>
      <Notifications />
      <Complaint text={error ? messageOf(error) : undefined} />
      {alert?.allowed.length === 0 && (
        <p class="hint">Alerts by Discord, Slack or ntfy are off, until this server’s host allows their addresses.</p>
      )}
      {alert && alert.allowed.length > 0 && <Webhook seat={seat} first={alert} />}
    </>
  );
}
