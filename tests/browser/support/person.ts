// Somebody at a browser, who knows only what the page shows. Places are in inches.
import { expect } from "@playwright/test";
import { claim, createGame } from "../../e2e/support/api";

const INCH = 254;

export class Person {
  page;
  byTouch;
  decision;
  sentence;
  log;
  tip;
  liveRegion;

  constructor(page, byTouch = false) {
    this.page = page;
    this.byTouch = byTouch;
    this.decision = page.getByRole("region", { name: "Your decision" });
    this.sentence = this.decision.getByRole("status");
    this.log = page.getByRole("log");
    this.liveRegion = page.getByRole("region", { name: "As it happens" });
    this.tip = page.getByRole("tooltip");
  }

  async newTab() {
    return new Person(await this.page.context().newPage(), this.byTouch);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).and(this.page.locator("button"));
  }

  piece(name) {
    return this.page.locator(".piece").and(this.page.getByLabel(name, { exact: true }));
  }

  async press(name) {
    const button = this.button(name).first();
    await (this.byTouch ? this.tap(button) : button.click());
  }

  /** Stands for the pause that a person makes between two taps, without which they might be one double tap. */
  endGesture() {
    return this.page.evaluate(() => dispatchEvent(new PointerEvent("pointercancel")));
  }

  /** The browser makes a click of a tap only a moment after it. */
  async tap(button) {
    await this.endGesture();
    const next = await this.page.evaluateHandle(() => ({
      click: new Promise((done) => addEventListener("click", () => done(true), { once: true })),
    }));
    await button.tap();
    await next.evaluate(({ click }) => click);
  }

  open(tab) {
    return this.page.getByRole("tab", { name: tab }).click();
  }

  /** Nothing scrolls sideways but a wide table in the rules, and the cards in hand. */
  async fitsTheScreen() {
    const overflowing = await this.page.evaluate((width) => {
      const boxes = [
        ...document.querySelectorAll("html, .masthead, .sidebar, .decision, .log, .panels, .contents, .leaf"),
      ];
      return boxes.filter((box) => box.scrollWidth > Math.min(box.clientWidth, width)).map((box) => box.className);
    }, this.page.viewportSize().width);
    expect(overflowing).toEqual([]);
  }

  /** As Safari empties it: while no page of Kohu's is open to use it, or to write to it again. */
  async loseStorage() {
    await this.page.goto(new URL("/healthz", this.page.url()).href);
    await this.page.evaluate(() => localStorage.clear());
  }

  /** Waits until it is shown in its own fonts, whose coming moves things from under the pointer. */
  async sees(locator) {
    await expect(locator).toBeVisible();
    await this.page.evaluate(() => document.fonts.ready.then(() => true));
  }

  /** Opens a seat or spectator's link. */
  async sit(link) {
    await this.page.goto(link);
    await this.sees(this.decision);
  }

  /** Fills in the front page. Returns the invitation, if it is for a friend. */
  async startGame(server, { friend = false, rounds = 12 } = {}) {
    await this.page.goto(server.url);
    await this.page.getByRole("button", { name: /Tapapa(?! at a real table)/ }).click();
    await this.page.getByRole("radio", { name: friend ? /^A friend/ : /^The computer/ }).check();
    await this.page.getByRole("checkbox", { name: "Quick start" }).check();
    await this.page.getByRole("spinbutton", { name: /^Rounds/ }).fill(String(rounds));
    await this.page.getByLabel("Your name").fill("Ana");
    await this.press("Start the game");
    await this.sees(this.decision);
    return friend ? this.page.getByLabel("Invitation").inputValue() : undefined;
  }

  /** As `startGame` for a friend, without the front page, whose maps are slow to draw. */
  async invite(server, name = "Ana", options = { quick_start: true }) {
    const game = await createGame(server, { options });
    await this.sit((await claim(server, game, game.seats[0], name)).link);
    return game.seats[1].invite;
  }

  async accept(invitation, name = "Ben") {
    await this.page.goto(invitation);
    await this.page.getByLabel("Your name").fill(name);
    await this.press("Take this seat");
    await this.sees(this.decision);
  }

  /** The step that he is asked, once the page is ready for him; "over" at the result. */
  step() {
    return this.page.evaluate(() =>
      document.querySelector("dialog .verdict")
        ? "over"
        : document.querySelector(".decision[aria-busy=false]")?.getAttribute("data-step"),
    );
  }

  async isAsked(step) {
    await expect(this.decision.and(this.page.locator("[aria-busy=false]"))).toHaveAttribute("data-step", step);
  }

  /** Takes a place, or a piece's locator. Gives an element, and the inches from its origin. */
  anchorOf(where) {
    return Array.isArray(where) ? [this.page.locator(".play, .situation").last(), where] : [where, [0, 0]];
  }

  pixelOf(where) {
    const [element, inches] = this.anchorOf(where);
    return element.evaluate(
      (drawing, [east, south]) => {
        const { x, y } = new DOMPoint(east, south).matrixTransform(drawing.getScreenCTM());
        return [x, y];
      },
      inches.map((length) => length * INCH),
    );
  }

  async point(where) {
    await this.page.mouse.move(...(await this.pixelOf(where)));
  }

  async click(where) {
    const [pixel] = await Promise.all([this.pixelOf(where), this.byTouch && this.endGesture()]);
    await (this.byTouch ? this.page.touchscreen.tap(...pixel) : this.page.mouse.click(...pixel));
  }

  /** Drags without letting go. */
  async carry(from, to) {
    // The map is framed afresh a moment after the panel beside it changes size.
    await (await this.anchorOf(from)[0].elementHandle()).waitForElementState("stable");
    await this.point(from);
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.pixelOf(to)), { steps: 3 });
  }

  async drag(from, to) {
    await this.carry(from, to);
    await this.page.mouse.up();
  }

  async expectAt(piece, place) {
    const gap = async () => {
      const [[x, y], [east, south]] = await Promise.all([this.pixelOf(piece), this.pixelOf(place)]);
      return Math.hypot(x - east, y - south);
    };
    await expect.poll(gap).toBeLessThan(3);
  }
}

/** Waits until one of them is asked something, or all have the result. */
export async function nextToAct(people) {
  let turn = { person: undefined, step: "over" };
  const find = async () => {
    const steps = await Promise.all(people.map((person) => person.step()));
    const asked = steps.findIndex((step) => step && step !== "over");
    turn = { person: people[asked], step: steps[asked] ?? "over" };
    return asked >= 0 || steps.every((step) => step === "over");
  };
  await expect.poll(find, { intervals: [10, 20, 50] }).toBe(true);
  return turn;
}
