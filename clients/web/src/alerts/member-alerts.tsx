// The section of a member's page that says where their alerts go.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../api";
import { getAsMember, postAsMember } from "../member/api";
import { useLoaded, useSubmission, useTask } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { confirmed } from "../parts/question";
import type { Channel, Me, MemberAlerts } from "../protocol";
import { AddressForm } from "./address-form";
import { type Actions, type Change, ChannelRow } from "./channel-row";
import { isSubscribed, pushObstacle, subscribe, unsubscribe } from "./push";
import { STYLES, WebhookForm } from "./webhook-form";

const ROUTE = "/me/alerts";
const FIRST_PAUSE_MS = 300;
const LONGEST_PAUSE_MS = 30_000;

interface Props {
  alerts: MemberAlerts;
  change: Change;
}

function Push({ me, alerts, change }: Props & { me: Me }): VNode {
  const all = alerts.channels.filter(({ kind }) => kind === "push");
  const own = all.find(({ device }) => device === me.device);
  // The browser ends its subscription, and tells nobody, when its user takes the permission away.
  const { value: subscribed = true } = useLoaded(isSubscribed, own?.id);
  const [wanted, setWanted] = useState(false);
  useEffect(() => (own ? setWanted(true) : undefined), [own?.id]);
  const turnOn = useSubmission(async () => change("/push", await subscribe(alerts.push_key)));
  const turnOff = async (channel: Channel): Promise<void> => {
    await change(`/${channel.id}/remove`);
    if (channel === own) {
      setWanted(false);
      await unsubscribe();
    }
  };
  const obstacle = pushObstacle();
  const isOn = own !== undefined && subscribed;
  return (
    <>
      <h3>On your phone or computer</h3>
      <ul class="shelf channels">
        {all
          .filter((channel) => channel !== own || isOn)
          .map((channel) => (
            <ChannelRow
              key={channel.id}
              channel={channel}
              change={change}
              actions={{ "Turn off": () => turnOff(channel) }}
            >
              <bdi>{me.devices.find(({ id }) => id === channel.device)?.label ?? "Another device"}</bdi>{" "}
              {channel === own && "(this one)"}
            </ChannelRow>
          ))}
      </ul>
      {!isOn && obstacle && <p>{obstacle}</p>}
      {!isOn && !obstacle && (
        <p>
          <button type="button" class="primary" disabled={turnOn.busy} onClick={turnOn.submit}>
            Notify this device
          </button>{" "}
          {wanted && !own && <span role="status">Its notifications have lapsed, so turn them on again.</span>}
        </p>
      )}
      <Complaint text={turnOn.complaint} />
    </>
  );
}

function removing(channel: Channel, change: Change, text: string): Actions {
  const remove = async (): Promise<void> => {
    const question = { title: "Remove this address?", text, yes: "Remove it", no: "Keep it" };
    if (channel.state === "unconfirmed" || (await confirmed(question))) {
      await change(`/${channel.id}/remove`);
    }
  };
  return { Remove: remove };
}

function mailActions(mail: Channel, change: Change): Actions {
  const start = (): Promise<void> => change("/mail", { address: mail.address });
  const byState: Record<Channel["state"], Actions> = {
    on: { Pause: () => change("/mail/pause") },
    paused: { Resume: start },
    stopped: { "Confirm again": start },
    unconfirmed: { "Send it again": start },
  };
  return {
    ...byState[mail.state],
    ...removing(mail, change, "Kohu will forget it, and cannot then e-mail you a lost link."),
  };
}

function Mail({ alerts, change }: Props): VNode | null {
  const mail = alerts.channels.find(({ kind }) => kind === "mail");
  return mail || alerts.mail ? (
    <>
      <h3>By e-mail</h3>
      {mail ? (
        <ul class="shelf channels">
          <ChannelRow channel={mail} change={change} actions={mailActions(mail, change)}>
            {mail.address}
          </ChannelRow>
        </ul>
      ) : (
        <AddressForm
          label="Your e-mail address"
          action="E-mail me"
          onSubmit={(address) => change("/mail", { address })}
        />
      )}
      <p class="hint">At most one an hour for each game. A confirmed address can also be sent a lost link.</p>
    </>
  ) : null;
}

function Webhook({ alerts, change }: Props): VNode | null {
  const webhook = alerts.channels.find(({ kind }) => kind in STYLES);
  return webhook || alerts.allowed.length > 0 ? (
    <>
      <h3>By Discord, Slack or ntfy</h3>
      {webhook ? (
        <ul class="shelf channels">
          <ChannelRow channel={webhook} change={change} actions={removing(webhook, change, "Kohu will forget it.")}>
            {webhook.address}
          </ChannelRow>
        </ul>
      ) : (
        <WebhookForm allowed={alerts.allowed} onSave={(wanted) => change("/webhook", wanted)} />
      )}
    </>
  ) : null;
}

/** It leads the page, since a thief who had a device could have set the address. */
function Doubt({ channel: { id, kind, address }, change }: { channel: Channel; change: Change }): VNode {
  const { busy, complaint, run } = useTask((answer: string) => change(`/${id}/${answer}`));
  return (
    <section class="paper muster doubt" aria-label={`Is ${address} yours?`}>
      <h2>Is this address yours?</h2>
      <p>
        <b>{address}</b> was set on a device that has since signed out.{" "}
        {kind === "mail" && "It cannot be sent a lost link until you keep it. "}
        If it is a stranger’s, replace your personal link too.
      </p>
      <p class="buttons">
        <button type="button" disabled={busy} onClick={() => run("keep")}>
          It is mine: keep it
        </button>
        <button type="button" disabled={busy} onClick={() => run("remove")}>
          Remove it
        </button>
      </p>
      <Complaint text={complaint} />
    </section>
  );
}

/**
 * It asks again while something is being sent, on coming back to the page, as from a mail's link, and when a device
 * is signed out, which takes its channels with it.
 */
function useAlerts({ devices }: Me): { alerts?: MemberAlerts; complaint?: string; change: Change } {
  const [state, setState] = useState<{ alerts?: MemberAlerts; complaint?: string }>({});
  const asking = useRef({ changes: 0, pause: FIRST_PAUSE_MS }).current;
  const load = async (): Promise<void> => {
    const { changes } = asking;
    const loaded = await getAsMember<MemberAlerts>(ROUTE).then(
      (alerts) => ({ alerts, complaint: undefined }),
      (error: unknown) => ({ complaint: messageOf(error) }),
    );
    setState((earlier) => (changes === asking.changes ? { ...earlier, ...loaded } : earlier));
  };
  useEffect(() => {
    void load();
    addEventListener("focus", load);
    return () => removeEventListener("focus", load);
  }, [devices.length]);
  useEffect(() => {
    const timer = state.alerts?.channels.some(({ sending }) => sending) ? setTimeout(load, asking.pause) : undefined;
    asking.pause = Math.min(asking.pause * 1.5, LONGEST_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [state]);
  const change: Change = async (path, body) => {
    const alerts = await postAsMember<MemberAlerts>(ROUTE + path, body);
    asking.changes++;
    asking.pause = FIRST_PAUSE_MS;
    setState({ alerts });
  };
  return { ...state, change };
}

export function MemberAlertsSection({ me }: { me: Me }): VNode {
  const { alerts, complaint, change } = useAlerts(me);
  const section = useRef<HTMLElement>(null);
  useEffect(() => (alerts && location.hash === "#alerts" ? section.current?.scrollIntoView() : undefined), [!alerts]);
  const missing = [alerts?.mail === false && "e-mail", alerts?.allowed.length === 0 && "Discord, Slack or ntfy"];
  return (
    <>
      {alerts?.channels.map(
        (channel) => channel.doubtful && <Doubt key={channel.id} channel={channel} change={change} />,
      )}
      <section class="paper muster" aria-label="Alerts" ref={section}>
        <h2>Alerts</h2>
        <p>
          Kohu can tell you when it is your move in any game that you do not have open. An alert says only that, and
          leads to the game. <a href="/static/alerts.html">More about alerts</a>
        </p>
        <Complaint text={complaint} />
        {alerts && (
          <>
            <Push me={me} alerts={alerts} change={change} />
            <Mail alerts={alerts} change={change} />
            <Webhook alerts={alerts} change={change} />
          </>
        )}
        {missing.some(Boolean) && (
          <p class="hint">This server’s host has not set up alerts by {missing.filter(Boolean).join(", ")}.</p>
        )}
      </section>
    </>
  );
}
