// Alerts on a member's page, and the service worker. The browser never calls its maker's push service: its
// subscription is one for a service on loopback.
import { leaveAsMember, leaveGame, leaveWithShortHold, offerDraw, offerDrawAgain, owed } from "../e2e/support/alerts";
import { Device } from "../e2e/support/members";
import { order, play } from "../e2e/support/player";
import { Subscriber } from "../e2e/support/push-service";
import { audit } from "./support/audit";
import { expect, PHONE, test } from "./support/fixtures";

const onServer = (server, link) => server.url + link.replace(/^https?:\/\/[^/]+/, "");

async function signIn(person, server, link) {
  await person.page.goto(onServer(server, link));
  await person.press("Sign in");
  return person.page.getByRole("region", { name: "Alerts" });
}

function pretendToSubscribe(subscription) {
  const held = { toJSON: () => subscription, unsubscribe: async () => sessionStorage.removeItem("subscribed") };
  Notification.requestPermission = async () => "granted";
  Object.assign(PushManager.prototype, {
    getSubscription: async () => (sessionStorage.subscribed ? held : null),
    subscribe: async ({ applicationServerKey }) => {
      sessionStorage.subscribed = applicationServerKey;
      return held;
    },
  });
}

/** The headless shell has nowhere to show a notification or open a window, so the worker's calls are noted instead. */
function noteCalls() {
  const scope = Object.assign(Object(globalThis), { calls: [] });
  scope.registration.showNotification = async (title, { tag }) => scope.calls.push({ title, tag });
  scope.clients.openWindow = async (opened) => scope.calls.push({ opened });
}

test("a push reaches the service worker, whose notification opens the game", async ({
  startServer,
  startWebhook,
  newPerson,
}) => {
  const service = await startWebhook();
  const server = await startServer({ flags: ["--allow-push", service.url] });
  const [ana, phone, browser] = [await Device.join(server), await newPerson(PHONE), new Subscriber(service)];
  const { page } = phone;
  await page.addInitScript(pretendToSubscribe, browser.subscription);
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise((done) =>
    devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => first && done(first)),
  );
  await devtools.send("ServiceWorker.enable");
  const section = await signIn(phone, server, ana.me.link);
  await phone.press("Notify this device");
  await expect(section).toContainText("(this one)");
  const key = await page.evaluate(() => sessionStorage.subscribed);

  service.script = [[403]];
  await phone.press("Send a test");
  await expect(section.getByRole("alert")).toContainText("status 403");
  await browser.next(key);
  await phone.fitsTheScreen();

  const { id, mover } = await leaveAsMember(ana);
  await offerDraw(mover);
  const data = JSON.stringify((await browser.next(key)).message);
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(noteCalls);
  const calls = () => worker.evaluate(() => Object(globalThis).calls);
  const { registrationId } = Object(await registered);
  await devtools.send("ServiceWorker.deliverPushMessage", { origin: server.url, registrationId, data });
  await expect.poll(calls).toEqual([{ title: "Your move", tag: `/g/${id}` }]);
  await worker.evaluate((tag) => {
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification: { tag, close() {} }, waitUntil() {} }));
  }, `/g/${id}`);
  await expect.poll(calls).toContainEqual({ opened: `/g/${id}` });

  // A browser may replace a subscription while no page is open.
  const renewed = new Subscriber(service);
  await worker.evaluate(
    (newSubscription) =>
      new Promise((waitUntil) =>
        dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { newSubscription, waitUntil })),
      ),
    renewed.subscription,
  );
  expect((await page.reload()).fromServiceWorker()).toBe(false);
  await phone.press("Send a test");
  await renewed.next(key);
  await phone.press("Turn off");
  await expect(page.getByRole("button", { name: "Notify this device" })).toBeVisible();
  expect((await ana.ask("/alerts")).channels).toEqual([]);

  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect([errors, manifest.display]).toEqual([[], "kStandalone"]);
  for (const { url } of manifest.icons) {
    expect((await fetch(url)).headers.get("content-type")).toBe("image/png");
  }
});

test("a phone that is still connected notifies itself through the service worker", async ({ server, newPerson }) => {
  const phone = await newPerson(PHONE);
  const { page } = phone;
  await page.addInitScript(() => {
    const shown = [];
    localStorage.setItem("kohu.notify", "yes");
    document.hasFocus = () => false;
    // As on Android, where only a worker may make one.
    Object.assign(window, { shown, Notification: { permission: "granted" } });
    Object.assign(ServiceWorkerRegistration.prototype, {
      showNotification: async (title, { tag }) => shown.push({ title, tag }),
      getNotifications: async () => [{ close: () => shown.pop() }],
    });
  });
  const { id, mover, absent } = await leaveGame(server, () => undefined);
  await phone.sit(`${server.url}/g/${id}#seat=${absent.token}`);
  await page.evaluate(async () => void (await navigator.serviceWorker.register("/service-worker.js")));
  const shown = () => page.evaluate(() => Object(window).shown);
  await play([mover]);
  await expect.poll(shown).toEqual([{ title: "Your move", tag: `/g/${id}` }]);
  await order(mover, { verb: "resign" });
  await expect.poll(shown).toEqual([]);
});

test("an open page stops an alert only if it is visible and in use", async ({
  startServer,
  startWebhook,
  newPerson,
}) => {
  const mock = await startWebhook();
  const { server, id, mover, absent } = await leaveWithShortHold(startServer, mock);
  const person = await newPerson();
  const { page } = person;
  await page.clock.install();
  await person.sit(`${server.url}/g/${id}#seat=${absent.token}`);
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const callsInTheEnd = async () => {
    await expect.poll(() => owed(server), { intervals: [100] }).toEqual([]);
    return mock.calls.length;
  };

  await offerDraw(mover);
  expect(await callsInTheEnd(), "looking").toBe(0);
  await setHidden(true);
  await offerDrawAgain(mover);
  expect(await callsInTheEnd(), "hidden").toBe(1);
  await offerDrawAgain(mover);
  await setHidden(false);
  expect(await callsInTheEnd(), "back in time").toBe(1);

  await page.clock.setSystemTime(Date.now() + 10 * 60 * 1000);
  await offerDrawAgain(mover);
  expect(await callsInTheEnd(), "left on a desk").toBe(2);
  await offerDrawAgain(mover);
  await page.mouse.move(20, 20);
  expect(await callsInTheEnd(), "touched again").toBe(2);
});

test("an iPhone's Safari is told to install the app first", async ({ server, newPerson }) => {
  const phone = await newPerson(PHONE);
  await phone.page.addInitScript(() => {
    Object.assign(navigator, { standalone: false });
    delete Object(window).PushManager;
  });
  await expect(await signIn(phone, server, (await Device.join(server)).me.link)).toContainText("Add to Home Screen");
});

test("from a game to e-mail alerts, their end, and a lost link", async ({ startServer, mailServer, newPerson }) => {
  const server = await startServer({ flags: [...mailServer.flags(), "--allow-alerts", "https://chat.example/"] });
  const [laptop, phone] = [await newPerson({ failuresExpected: true }), await newPerson(PHONE)];
  const ana = await Device.join(server);
  const { id } = await leaveAsMember(ana);
  const section = await signIn(laptop, server, ana.me.link);
  await expect(section).toBeVisible();
  await laptop.sit(`${server.url}/g/${id}`);
  await laptop.press("Game");
  await laptop.page.getByRole("link", { name: "Set alerts on your page" }).click();
  await expect(section.getByRole("heading", { name: "By e-mail" })).toBeInViewport();
  const give = async (address) => {
    await laptop.page.getByLabel("Your e-mail address").fill(address);
    await laptop.press("E-mail me");
  };
  await give("ana at club");
  await expect(section.getByRole("alert")).toContainText("must be like ana@example.org");
  await give("ana@māori.example");
  await expect(section).toContainText("ana@xn--mori-qsa.example");
  await expect(section.getByRole("alert")).toContainText("answered 550");
  await laptop.press("Remove");
  await give(" ana@club.example ");

  await phone.page.goto(onServer(server, (await mailServer.next()).links[0]));
  await audit(phone);
  await phone.press("Confirm my address");
  await expect(phone.page.getByRole("heading")).toHaveText("Your address is confirmed");
  await laptop.page.evaluate(() => dispatchEvent(new Event("focus")));
  await laptop.press("Send a test");
  await phone.page.goto(onServer(server, (await mailServer.next()).headers["list-unsubscribe"].slice(1, -1)));
  await audit(laptop);
  await phone.press("Stop the e-mails");
  await expect(phone.page.getByRole("heading")).toHaveText("The e-mails are stopped");

  await phone.page.getByRole("link", { name: "To your page" }).click();
  await phone.page.getByLabel("The e-mail address that you confirmed").fill("ana@club.example");
  await phone.press("Send me a link");
  const { links } = await mailServer.next();
  await expect(await signIn(phone, server, links[0])).toContainText("Stopped from an e-mail");
  await phone.fitsTheScreen();
});

test("an address that was set on a device which then signed out is asked about", async ({
  startServer,
  mailServer,
  newPerson,
}) => {
  const server = await startServer({ flags: mailServer.flags() });
  const [phone, lost] = [await newPerson(PHONE), await Device.join(server)];
  await lost.ask("/alerts/mail", { address: "finder@club.example" });
  await lost.revoke(lost);
  const section = await signIn(phone, server, lost.me.link);
  const question = phone.page.getByRole("region", { name: "Is finder@club.example yours?" });
  await expect(question).toBeInViewport();
  await audit(phone);
  await phone.press("It is mine: keep it");
  await expect(question).toBeHidden();
  await expect(section).toContainText("finder@club.example");
});
