// Browser contexts, each with its page, kept from one test for the next. Starting a page's process and warming it up
// costs more than most tests do.

/** The events that tests listen for. */
const HEARD = ["console", "framenavigated", "page", "request", "weberror", "websocket"];
const MOST_KEPT = 9;

function noticeCalls(owner, methods, notice) {
  for (const method of methods) {
    const original = owner[method].bind(owner);
    owner[method] = (...given) => {
      notice();
      return original(...given);
    };
  }
}

export class Browsers {
  browser;
  /** Of the worker's own server. A page that has been anywhere else is not kept. */
  origin;
  kept = [];

  constructor(browser, origin) {
    this.browser = browser;
    this.origin = origin;
  }

  /** Gives a `context` and its `page`, with nothing stored. */
  async take(settings, speed) {
    const key = JSON.stringify([settings, speed]);
    const index = this.kept.findIndex((kept) => kept.key === key);
    const taken = index >= 0 ? this.kept.splice(index, 1)[0] : await this.open(key, settings, speed);
    taken.context.on("request", (request) => {
      taken.spoilt ||= new URL(request.url()).origin !== this.origin;
    });
    return taken;
  }

  async open(key, settings, speed) {
    const context = await this.browser.newContext(settings);
    await context.addInitScript((kept) => location.host && localStorage.setItem("kohu.pace", kept), speed);
    const page = await context.newPage();
    const opened = { key, settings, context, page, spoilt: "storageState" in settings };
    opened.devtools = await context.newCDPSession(page);
    const spoil = () => Object.assign(opened, { spoilt: true });
    // What these do cannot be undone.
    noticeCalls(
      page,
      ["addInitScript", "close", "exposeFunction", "route", "routeWebSocket", "setViewportSize"],
      spoil,
    );
    noticeCalls(page.clock, ["install", "pauseAt", "setFixedTime", "setSystemTime"], spoil);
    noticeCalls(context, ["addInitScript", "grantPermissions", "newCDPSession", "route", "setOffline"], spoil);
    return opened;
  }

  async giveBack(taken, passed) {
    const { context, page, devtools, settings } = taken;
    if (!passed || taken.spoilt || context.pages().length > 1) {
      await context.close();
      return;
    }
    for (const event of HEARD) {
      context.removeAllListeners(event);
      page.removeAllListeners(event);
    }
    await page.goto(`${this.origin}/healthz`); // the same site, so the process stays
    await Promise.all([
      page.evaluate(() => sessionStorage.clear()),
      page.emulateMedia({
        colorScheme: settings.colorScheme ?? "light",
        reducedMotion: settings.reducedMotion,
        media: null,
      }),
      page.mouse.move(-1, -1),
      devtools.send("Storage.clearDataForOrigin", { origin: this.origin, storageTypes: "all" }),
      devtools.send("Page.resetNavigationHistory"),
    ]);
    this.kept.unshift(taken);
    await this.kept.splice(MOST_KEPT)[0]?.context.close();
  }
}
