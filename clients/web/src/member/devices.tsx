import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DAY, MOMENT } from "../dates";
import { useTask } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { confirmed, type Question } from "../parts/question";
import type { Device, Me } from "../protocol";
import { membership } from "./membership";

const SEAT_LINKS = "Older links to single seats may stop working too.";

export function lastDeviceWarning({ devices }: Me): string {
  return devices.length === 1 ? "This is the only device signed in, so save the personal link first." : "";
}

function signingOut(me: Me, { id, label }: Device): Question {
  const address = me.devices.length > 1 ? "If you gave an e-mail address here, keep it on another device’s page." : "";
  const text =
    id === me.device
      ? `Your games and scenarios leave this browser, and your personal link brings them back. ${lastDeviceWarning(me)}${address}`
      : `It loses your games at once. It may know your personal link, so you get a new one. An e-mail address or webhook that was set on it is removed. ${SEAT_LINKS}`;
  return { title: `Sign out ${id === me.device ? "this device" : label}?`, text, yes: "Sign it out", no: "Keep it" };
}

export function Devices({ me }: { me: Me }): VNode {
  const [gone, setGone] = useState<string | undefined>(undefined);
  const { busy, complaint, run } = useTask(async (device: Device) => {
    if (await confirmed(signingOut(me, device))) {
      await (device.id === me.device ? membership.signOut() : membership.change(`/me/devices/${device.id}/revoke`));
      setGone(device.label);
    }
  });
  return (
    <section class="paper muster" aria-label="Your devices">
      <h2>Your devices</h2>
      <ul class="shelf">
        {me.devices.map((device) => (
          <li key={device.id}>
            <span>
              <b>
                <bdi>{device.label}</bdi> {device.id === me.device && "(this one)"}
              </b>
              <small>
                Signed in {MOMENT.format(new Date(device.added))}, last used {DAY.format(new Date(device.seen))}
              </small>
            </span>
            <button type="button" class="quiet" disabled={busy} onClick={() => run(device)}>
              Sign out
            </button>
          </li>
        ))}
      </ul>
      <p class="hint">If a lost device is not listed, its finder may have signed it out: replace your personal link.</p>
      <Complaint text={complaint} />
      {gone !== undefined && (
        <p role="status">
          <bdi>{gone}</bdi> is signed out. You have a new personal link, above: <b>save it in place of the old one</b>.
          Any e-mail address or webhook that was set on a signed-out device is removed, with the links that were mailed,
          so <b>look at your alerts</b>. If a stranger had that device, check too that every other device here is your
          own.
        </p>
      )}
    </section>
  );
}
