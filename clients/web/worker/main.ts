// The service worker. It shows what is pushed and opens the game. It handles no request and keeps no cache, so it can
// never serve an old client.
import type { PushMessage } from "../../../protocol/generated/alerts.schema";

declare const self: ServiceWorkerGlobalScope;

/** A later one for the same game takes the place of the last. */
function show({ title, path }: PushMessage): Promise<void> {
  const options = { tag: path, renotify: true, icon: "/static/app-192.png", badge: "/static/badge.png" };
  return self.registration.showNotification(title, options);
}

/** A window at another game is left alone, as it may have half-given orders. */
async function open(path: string): Promise<unknown> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.find(({ url }) => new URL(url).pathname === path)?.focus() ?? self.clients.openWindow(path);
}

function post(path: string, body: object, headers = {}): Promise<Response> {
  return fetch(`/api/v1/me${path}`, { method: "POST", headers, body: JSON.stringify(body) });
}

/** A worker cannot read the page's storage, so it gets the device's token by the cookie. */
async function renew({ oldSubscription, newSubscription }: PushSubscriptionChangeEvent): Promise<void> {
  const subscription = newSubscription ?? (await self.registration.pushManager.subscribe(oldSubscription?.options));
  const { token }: { token?: string } = await (await post("/session", {})).json();
  if (token !== undefined) {
    await post("/alerts/push", subscription, { Authorization: `Bearer ${token}` });
  }
}

self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.tag));
});
