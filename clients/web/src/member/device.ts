// Whether this browser is a member's device. Every page has this much; the rest is fetched only for a member.
import { post } from "../api";
import type { DeviceSession } from "../protocol";
import { DEVICE, recall, remember } from "../saved";

export const ME = "/me";

export function deviceToken(): string | undefined {
  return recall(DEVICE) || undefined;
}

export function setDeviceToken(token = ""): void {
  remember(DEVICE, token);
}

/** Storage that says nothing may have been emptied, as by Safari. The server's cookie then gives the token back. */
export async function findDevice(): Promise<string | undefined> {
  if (recall(DEVICE) === undefined) {
    const { token } = await post<DeviceSession>("/me/session", {});
    setDeviceToken(deviceToken() ?? token);
  }
  return deviceToken();
}

/** Gives a member this browser's new seats, and saves theirs here. After a failure the next call catches up. */
export async function followMember(): Promise<void> {
  if (await findDevice().catch(() => undefined)) {
    await import("../lazy/me").then(({ membership }) => membership.load()).catch(() => undefined);
  }
}
