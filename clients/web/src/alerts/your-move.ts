// Calls a player or the umpire back to the table. An alert says nothing of the game.
import { useEffect } from "preact/hooks";
import { usePageTitle } from "../parts/page-title";
import type { View } from "../protocol";
import { recall, remember } from "../saved";

const KEY = "notify";

export function wantsNotifications(): boolean {
  return recall(KEY) === "yes" && "Notification" in window && Notification.permission === "granted";
}

export function declineNotifications(): void {
  remember(KEY, "no");
}

/** Browsers allow this only in answer to a click. */
export async function askForNotifications(): Promise<void> {
  if (!("Notification" in window) || !isSecureContext) {
    throw new Error("This browser offers no notifications here. They need an https:// address, or this same computer.");
  }
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error("The browser has not allowed them. Allow notifications in its settings for this site.");
  }
  remember(KEY, "yes");
}

/** There is one only if this device has asked for push. It tags a game's notification with the game's path. */
async function serviceWorker(): Promise<ServiceWorkerRegistration | undefined> {
  return navigator.serviceWorker?.getRegistration().catch(() => undefined);
}

async function dismissPushed(): Promise<void> {
  const tag = location.pathname;
  for (const notification of (await (await serviceWorker())?.getNotifications?.({ tag })) ?? []) {
    notification.close();
  }
}

/** Returns the way to take it down. */
function notify(words: string, tag: string): () => void {
  try {
    const notification = new Notification(words, { tag, icon: "/static/icon.svg" });
    notification.onclick = () => window.focus();
    return () => notification.close();
  } catch {
    // A phone refuses a page's own notifications, and the server holds back its push while the page is connected.
    void serviceWorker().then((worker) => worker?.showNotification(words, { tag: location.pathname }));
    return dismissPushed;
  }
}

/** Notifies the player whenever `count` becomes anything but 0, unless they are looking at the page. */
export function useNotification(words: string, tag: string, count: number): void {
  useEffect(
    () => (count > 0 && !document.hasFocus() && wantsNotifications() ? notify(words, tag) : undefined),
    [count],
  );
}

/** `view` must be the present one. */
export function useYourMove(game: string, view: View): void {
  const asked = view.prompt !== undefined;
  usePageTitle(asked && "Your move", view.scenario.title);
  useEffect(() => void (document.hasFocus() && wantsNotifications() && dismissPushed()), [game]);
  useNotification("Your move", game, Number(asked));
}
