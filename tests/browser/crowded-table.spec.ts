// A table of 500 pieces and 2,000 stretches of wall, on a phone. With KOHU_MEASURE=1 the pan is timed too.
import { startGame } from "../e2e/support/api";
import { expect, PHONE, test } from "./support/fixtures";

const KINDS = ["infantry", "cavalry", "artillery", "scouts", "vehicle"];
const STEPS = process.env.KOHU_MEASURE ? 240 : 6;
const SLOWDOWN = 4;

const count = (length) => [...Array(length).keys()];

/** Every piece is revealed, so that one player has them all on his map. */
const CROWD = {
  format: 1,
  name: "crowd",
  ruleset: "open",
  title: "A crowd",
  table: { width: 100, depth: 80 },
  grid: { kind: "square", size: 2 },
  terrain: count(1000).map((corner) => {
    const [x, y] = [2 * (corner % 50), 4 * Math.floor(corner / 50)];
    return {
      kind: "wall",
      line: [
        [x, y + 2],
        [x, y],
        [x + 1, y],
      ],
    };
  }),
  sides: count(8).map((side) => ({
    role: `side${side}`,
    name: `Side ${side + 1}`,
    pieces: count(500)
      .filter((piece) => piece % 8 === side)
      .map((piece) => ({
        kind: KINDS[piece % KINDS.length],
        name: `Unit ${piece}`,
        at: [4 * (piece % 25) + 1, 4 * Math.floor(piece / 25) + 3],
        revealed: true,
      })),
  })),
};

/** Swings a finger to and fro from bare ground, a step each frame. Returns what changed, and the frames' lengths. */
function pan(steps) {
  const map = document.querySelector(".window");
  const changes = new Set();
  const observer = new MutationObserver((records) => {
    for (const { target } of records) {
      changes.add((target as Element).getAttribute?.("class"));
    }
  });
  const finger = (type, step) => {
    const place = { clientX: 195 + 150 * Math.sin(step / 12), clientY: 250 + 60 * Math.sin(step / 20) };
    map.dispatchEvent(new PointerEvent(type, { ...place, pointerId: 1, pointerType: "touch", bubbles: true }));
  };
  observer.observe(map, { subtree: true, childList: true, attributes: true, characterData: true });
  return (async () => {
    const times = [];
    const places = new Set();
    finger("pointerdown", 0);
    for (let step = 1; step <= steps; step++) {
      finger("pointermove", step);
      times.push(await new Promise(requestAnimationFrame));
      places.add(getComputedStyle(map.firstElementChild).transform);
    }
    finger("pointerup", steps);
    return {
      changes: [...changes],
      places: places.size,
      frames: times.slice(1).map((time, index) => time - times[index]),
    };
  })();
}

async function threadSeconds(tools) {
  const { metrics } = await tools.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "ThreadTime").value;
}

async function measure(page) {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable");
  const before = await threadSeconds(tools);
  await page.evaluate(pan, STEPS);
  const work = (1000 * ((await threadSeconds(tools)) - before)) / STEPS;
  await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const frames = (await page.evaluate(pan, STEPS)).frames.sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.95].map((share) => frames[Math.floor(share * frames.length)].toFixed(1));
  console.log(
    `${work.toFixed(2)} ms of the main thread a frame. Slowed ${SLOWDOWN} times: ${median} ms a frame, 95% within ${slow}.`,
  );
}

test("panning a crowded table of eight sides draws nothing again", async ({ server, newPerson }) => {
  const person = await newPerson(PHONE);
  const { seats } = await startGame(server, { scenario: CROWD, options: { deployment: false } });
  await person.sit(seats[1].link);
  await expect(person.page.locator(".play .piece")).toHaveCount(500);
  await expect(person.page.locator(".walling path")).toHaveCount(2);
  await person.fitsTheScreen();
  await person.page.locator(".window").focus();
  const width = () => person.page.locator(".layers").evaluate((layers) => layers.clientWidth);
  const whole = await width();
  for (const key of "++++") {
    await person.page.keyboard.press(key);
  }
  await expect.poll(width).toBeGreaterThan(5 * whole);
  const { changes, places } = await person.page.evaluate(pan, STEPS);
  expect(changes).toEqual(["layers"]);
  expect(places).toBeGreaterThan(STEPS / 2);
  if (process.env.KOHU_MEASURE) {
    await measure(person.page);
  }
});
