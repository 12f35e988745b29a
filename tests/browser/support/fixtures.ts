// Playwright's `test`, with people at browsers. Any test fails if a page logs an error or calls on another host.
import { startGame } from "../../e2e/support/api";
import { expect, test as withServers } from "../../e2e/support/fixtures";
import { Browsers } from "./browsers";
import { Person } from "./person";

export { expect };

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
export const TABLET = { ...PHONE, viewport: { width: 820, height: 1100 } };
export const DESKTOP = { viewport: { width: 1024, height: 680 } };

/** No test reads pixels, and painting a quarter of them saves a tenth of the browser's time. */
const USUAL = { ...DESKTOP, reducedMotion: "reduce", deviceScaleFactor: 0.5 };

/** The browser logs a failed request or socket by itself, which some tests bring about on purpose. */
const NETWORK_FAILURE = /^(Failed to load resource|WebSocket connection to)/;

function watch({ context, page }, faults, failuresExpected) {
  const checkHost = (url) => {
    if (new URL(url).host !== new URL(context.pages()[0].url()).host) {
      faults.push(`A request left the host: ${url}`);
    }
  };
  context.on("request", (request) => request.isNavigationRequest() || checkHost(request.url()));
  const watchSockets = (tab) => tab.on("websocket", (socket) => checkHost(socket.url()));
  watchSockets(page);
  context.on("page", watchSockets);
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    if (message.type() === "error" && !(failuresExpected && NETWORK_FAILURE.test(message.text()))) {
      faults.push(message.text());
    }
  });
}

export const test = withServers.extend({
  browsers: [({ browser, server }, use) => use(new Browsers(browser, server.url)), { scope: "worker" }],

  /** Opens a browser of its own. It takes a context's settings, and `speed` and `failuresExpected`. */
  newPerson: async ({ browsers }, use, { errors }) => {
    const faults = [];
    const opened = [];
    await use(async ({ speed = "instant", failuresExpected = false, ...settings } = {}) => {
      const taken = await browsers.take({ ...USUAL, ...settings }, speed);
      opened.push(taken);
      watch(taken, faults, failuresExpected);
      return new Person(taken.page, settings.hasTouch);
    });
    const seen = [...faults];
    await Promise.all(opened.map((taken) => browsers.giveBack(taken, errors.length + seen.length === 0)));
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
