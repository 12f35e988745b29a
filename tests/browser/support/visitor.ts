// A few of a Person's abilities, for a browser that Playwright cannot drive. Its mouse and keys are real input.
import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";

const INCH = 254;

/** These three run in the page. */
function collectFaults() {
  window.faults = [];
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => window.faults.push(`Blocked ${blockedURI}`));
  console.error = (...words) => window.faults.push(words.join(" "));
  localStorage.setItem("kohu.pace", "instant");
}

/** Null until such an element is enabled, and uncovered at its middle. */
function middleOf(selector, pattern) {
  for (const element of document.querySelectorAll(selector)) {
    if (new RegExp(pattern).test(element.textContent.trim()) && !element.disabled) {
      const { x, y, width, height } = element.getBoundingClientRect();
      const middle = [x + width / 2, y + height / 2];
      if (element.contains(document.elementFromPoint(...middle))) {
        return middle;
      }
      element.scrollIntoView({ block: "center", behavior: "instant" });
    }
  }
  return null;
}

/** Null until it has stood still for two frames. */
async function pixelOf(selector, east, south) {
  const drawing = document.querySelector(selector);
  const measure = async () => {
    await new Promise(requestAnimationFrame);
    const { x, y } = new DOMPoint(east, south).matrixTransform(drawing.getScreenCTM());
    return [x, y];
  };
  const places = drawing ? [await measure(), await measure(), await measure()] : [];
  return new Set(places.map(String)).size === 1 ? places[0] : null;
}

const moveTo = ([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 });
const [DOWN, UP] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));

export class Visitor {
  send;

  constructor(send) {
    this.send = send;
  }

  evaluate(inPage, ...args) {
    return this.send("ExecuteScript", { script: `return (${inPage})(...arguments)`, args });
  }

  /** Waits until the function returns something. */
  async until(inPage, ...args) {
    let value = null;
    const look = async () => {
      value = await this.evaluate(inPage, ...args);
      return value;
    };
    await expect.poll(look, { intervals: [20, 50], message: `${inPage.name} ${args}` }).toBeTruthy();
    return value;
  }

  async hasNoFaults() {
    expect(await this.evaluate(() => window.faults ?? [])).toEqual([]);
  }

  async open(url) {
    await this.hasNoFaults();
    await this.send("Navigate", { url });
    await this.evaluate(collectFaults);
  }

  sees(selector, text = "") {
    const shows = (wanted, words) =>
      [...document.querySelectorAll(wanted)].find((each) => each.textContent.includes(words))?.outerHTML;
    return this.until(shows, selector, text);
  }

  /** As Person's. */
  step() {
    return this.evaluate(() =>
      document.querySelector("dialog .verdict")
        ? "over"
        : document.querySelector(".decision[aria-busy=false]")?.getAttribute("data-step"),
    );
  }

  isAsked(step) {
    return this.sees(`.decision[aria-busy=false][data-step=${step}]`);
  }

  mouse(...actions) {
    return this.send("PerformActions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async click(selector, pattern = "") {
    await this.mouse(moveTo(await this.until(middleOf, selector, pattern)), DOWN, UP);
  }

  press(name) {
    return this.click("button", `^(${name})$`);
  }

  /** Types over what the labelled field holds. */
  async fill(label, text) {
    await this.click("label", `^${label}`);
    await this.evaluate(() => document.activeElement.select());
    const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await this.send("PerformActions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** Where a piece, or a place in inches, is on the screen. */
  pixelOf(where) {
    return Array.isArray(where)
      ? this.until(pixelOf, ".play", where[0] * INCH, where[1] * INCH)
      : this.until(pixelOf, `.piece[aria-label="${where}"]`, 0, 0);
  }

  async clickAt(where) {
    await this.mouse(moveTo(await this.pixelOf(where)), DOWN, UP);
  }

  async drag(piece, place) {
    const [from, to] = [await this.pixelOf(piece), await this.pixelOf(place)];
    await this.mouse(moveTo(from), DOWN, moveTo([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]), moveTo(to), UP);
  }

  async expectAt(piece, place) {
    const gap = async () => {
      const [[x, y], [east, south]] = [await this.pixelOf(piece), await this.pixelOf(place)];
      return Math.hypot(x - east, y - south);
    };
    await expect.poll(gap).toBeLessThan(3);
  }

  async photograph(path) {
    writeFileSync(path, await this.send("TakeScreenshot", { full: false }), "base64");
  }
}
