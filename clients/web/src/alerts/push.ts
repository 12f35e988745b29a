// This browser's subscription to its maker's push service.
import { askForNotifications, declineNotifications } from "./your-move";

/** Why this browser cannot subscribe, if it cannot. */
export function pushObstacle(): string | undefined {
  if (!isSecureContext) {
    return "Notifications need an https:// address, which this server’s host has not set up.";
  }
  if ("serviceWorker" in navigator && "PushManager" in window) {
    return undefined;
  }
  // Only Apple's browsers have `standalone`, and on a phone or tablet they offer push only to an installed app.
  return "standalone" in navigator && navigator.standalone === false
    ? "On an iPhone or iPad, first copy your personal link. Tap Share, then Add to Home Screen, and open Kohu from " +
        "there. If it does not know you, choose “I am one already” and paste the link. Then come back to this page."
    : "This browser cannot be notified while Kohu is closed. A private window never can.";
}

async function subscription(): Promise<PushSubscription | undefined> {
  const registration = pushObstacle() ? undefined : await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? undefined;
}

export async function isSubscribed(): Promise<boolean> {
  return (await subscription()) !== undefined;
}

export async function unsubscribe(): Promise<void> {
  declineNotifications();
  await (await subscription())?.unsubscribe();
}

/** Call it in answer to a click. An earlier subscription is not trusted: it may have lapsed, or be for another key. */
export async function subscribe(serverKey: string): Promise<PushSubscriptionJSON> {
  await askForNotifications();
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
  try {
    return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: serverKey })).toJSON();
  } catch {
    throw new Error(
      "The browser could not reach its push service. That may be turned off in its settings, or in a private window.",
    );
  }
}
