import type { ComponentChildren, VNode } from "preact";
import { MOMENT } from "../dates";
import { useTask } from "../parts/loading";
import { Complaint } from "../parts/notice";
import type { Channel } from "../protocol";

/** Posts to a route below /me/alerts, and shows the answer. */
export type Change = (path: string, body?: object) => Promise<void>;

/** Each button's words, and what it does. */
export type Actions = Record<string, () => Promise<void>>;

const STATES = {
  on: "On.",
  paused: "Paused. The address is kept in case you lose your link.",
  stopped: "Stopped from an e-mail. Confirm the address again to start them.",
  unconfirmed: "Not confirmed yet. Open the link in the e-mail, which may be in your spam folder.",
};

function lastFailure({ kind, tried, failure }: Channel): string | undefined {
  const remedy = kind === "push" ? "Turn it off and on again" : "Check the address";
  return (
    tried &&
    failure &&
    `Not sent, ${MOMENT.format(new Date(tried))}: ${failure}. ${remedy}, or tell this server’s host.`
  );
}

function standing({ state, sending, tried, failure }: Channel): string {
  if (state === "unconfirmed" && failure) {
    return "Not confirmed.";
  }
  const sent = tried !== undefined && failure === undefined ? ` Last sent ${MOMENT.format(new Date(tried))}.` : "";
  return STATES[state] + (sending ? " Sending…" : sent);
}

interface Props {
  channel: Channel;
  change: Change;
  actions: Actions;
  /** Its name. */
  children: ComponentChildren;
}

export function ChannelRow({ channel, change, actions, children }: Props): VNode {
  const { id, state } = channel;
  const { busy, complaint, run } = useTask((action: () => Promise<void>) => action());
  const test: Actions = state === "on" ? { "Send a test": () => change(`/${id}/test`) } : {};
  return (
    <li>
      <span>
        <b>{children}</b>
        <small role="status">{standing(channel)}</small>
      </span>
      <span class="buttons">
        {Object.entries({ ...test, ...actions }).map(([words, action]) => (
          <button key={words} type="button" class="quiet" disabled={busy} onClick={() => run(action)}>
            {words}
          </button>
        ))}
      </span>
      <Complaint text={complaint ?? lastFailure(channel)} />
    </li>
  );
}
