import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchAlert, messageOf, postAlert } from "../api";
import { PageLink } from "../editor/links";
import { deviceToken, ME } from "../member/device";
import { useLoaded, useSubmission } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { confirmed, type Question } from "../parts/question";
import type { Alert, NewWebhook } from "../protocol";
import type { SavedSeat } from "../saved";
import { STYLES, WebhookForm } from "./webhook-form";
import { askForNotifications, declineNotifications, wantsNotifications } from "./your-move";

const REMOVING: Question = {
  title: "Stop these alerts?",
  text: "The webhook’s address will be forgotten, and it will not be told of your move.",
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

function SeatWebhook({ seat: { game, token }, first }: { seat: SavedSeat; first: Alert }): VNode {
  const [saved, setSaved] = useState(first);
  const change = async (alert: Partial<NewWebhook>): Promise<void> => setSaved(await postAlert(game, token, alert));
  const remove = useSubmission(async () => ((await confirmed(REMOVING)) ? change({}) : undefined));
  return (
    <>
      <WebhookForm saved={saved} allowed={saved.allowed} onSave={change}>
        {saved.url && (
          <button type="button" disabled={remove.busy} onClick={remove.submit}>
            Remove it
          </button>
        )}
      </WebhookForm>
      <Complaint text={remove.complaint} />
      <p class="hint" role="status">
        {saved.style
          ? `Alerts go to ${STYLES[saved.style]}, even with this page closed.`
          : "No webhook is set for this game alone."}
      </p>
    </>
  );
}

export function Alerts({ seat }: { seat: SavedSeat }): VNode {
  const { value: alert, error } = useLoaded(() => fetchAlert(seat.game, seat.token));
  return (
    <>
      <h3>When it is your move</h3>
      <p class="hint">The tab’s title always says so. No alert says anything more.</p>
      <p>
        <PageLink to={`${ME}#alerts`}>{deviceToken() ? "Set alerts on your page" : "Become a member"}</PageLink> to be
        told on your phone or computer, for all your games, even with Kohu closed.
      </p>
      <Notifications />
      <Complaint text={error ? messageOf(error) : undefined} />
      {alert && alert.allowed.length > 0 && <SeatWebhook seat={seat} first={alert} />}
    </>
  );
}
