// Playwright's `test`, with people at browsers. Any test fails if a page logs an error or calls on another host.
import { startGame } from "../../e2e/support/api";
import { expect, test as withServers } from "../../e2e/support/fixtures";
import { Person } from "./person";

export { expect };

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
export const TABLET = { ...PHONE, viewport: { width: 820, height: 1100 } };
export const DESKTOP = { viewport: { width: 1024, height: 680 } };

/** The browser logs a failed request or socket by itself, which some tests bring about on purpose. */
const NETWORK_FAILURE = /^(Failed to load resource|WebSocket connection to)/;

function watch(context, faults, failuresExpected) {
  const checkHost = (url) => {
    if (new URL(url).host !== new URL(context.pages()[0].url()).host) {
      faults.push(`A request left the host: ${url}`);
    }
  };
  context.on("request", (request) => request.isNavigationRequest() || checkHost(request.url()));
  context.on("page", (page) => page.on("websocket", (socket) => checkHost(socket.url())));
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    if (message.type() === "error" && !(failuresExpected && NETWORK_FAILURE.test(message.text()))) {
      faults.push(message.text());
    }
  });
}

export const test = withServers.extend({
  /** Opens a browser of its own. It takes a context's settings, and `speed` and `failuresExpected`. */
  newPerson: async ({ browser }, use) => {
    const faults = [];
    const contexts = [];
    await use(async ({ speed = "instant", failuresExpected = false, ...settings } = {}) => {
      const context = await browser.newContext({ ...DESKTOP, reducedMotion: "reduce", ...settings });
      contexts.push(context);
      watch(context, faults, failuresExpected);
      await context.addInitScript((kept) => location.host && localStorage.setItem("kohu.pace", kept), speed);
      return new Person(await context.newPage(), settings.hasTouch);
    });
    const seen = [...faults];
    await Promise.all(contexts.map((context) => context.close()));
    expect(seen).toEqual([]);
  },

  /** Starts a game by the API's request, and seats a person wherever the computer is not. Settings may be one each. */
  seatPeople: async ({ server, newPerson }, use) => {
    await use(async (request = {}, settings = {}) => {
      const { seats } = await startGame(server, request);
      const seat = async ({ link }, index) => {
        const person = await newPerson(Array.isArray(settings) ? settings[index] : settings);
        await person.sit(link);
        return person;
      };
      return Promise.all(seats.map(seat));
    });
  },
});
