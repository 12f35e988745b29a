// The names and labels on a crowded table.
import { between, boxAround, isClear, step, TURN } from "../../clients/web/src/geometry";
import { sheetOf } from "../../clients/web/src/map/border";
import { labelBoxes } from "../../clients/web/src/map/mark-labels";
import { captionsOn } from "../../clients/web/src/map/pieces/captions";
import { placeNames } from "../../clients/web/src/map/terrain/names";
import type { Terrain } from "../../clients/web/src/protocol";
import { AMBUSH } from "./support/ambush";
import { DESKTOP, expect, PHONE, test } from "./support/fixtures";

const OBJECTIVES = [
  "Te Ngutu o te Manu, the upper clearing",
  "Puketakauere and its outer rifle pits",
  "Onukukaitara, the flagstaff stockade",
];
const ZONES = ["The landing place below the mission", "Road", "The camp"];

function block(left, top, width, depth) {
  return [
    [left, top],
    [left + width, top],
    [left + width, top + depth],
    [left, top + depth],
  ];
}

function crowdedBattle() {
  const [british, maori] = AMBUSH.scenario.sides;
  const hills = OBJECTIVES.map((name, index) => ({
    id: `hill-${index}`,
    kind: "hill",
    name,
    outline: block(13 + 3 * index, 1, 2, 2),
  }));
  const terrain = [
    ...hills,
    { kind: "bush", name: "West bush", outline: block(3, 6, 6, 2) },
    { kind: "rough", name: "WAIKŌWHAI MAUNGAWHAU", outline: block(0, 15, 2, 2) },
    { kind: "rough", name: "Mangawhero clearing", outline: block(3, 15, 2, 2) },
    { kind: "track", name: "The old road to Waitara", line: block(1, 17, 14, 0).slice(0, 2) },
  ];
  const outlines = [block(0, 19, 8, 5), block(8, 19, 3, 5), block(11, 19, 13, 5)];
  const zones = ZONES.map((name, index) => ({ id: `zone-${index}`, name, outline: outlines[index] }));
  const victory = { objectives: hills.map(({ id }) => id), at_time: "maori" };
  return { ...AMBUSH.scenario, terrain, victory, sides: [{ ...british, zones }, maori] };
}

/** The lettering that meets other lettering or runs off the table. A line's own box is much taller than its letters. */
async function spoiltLettering() {
  await document.fonts.ready;
  const table = document.querySelector(".land").getBoundingClientRect();
  const lines = [...document.querySelectorAll(".place-name, .mark text")].map((line) => {
    const { left, right, top, bottom } = line.getBoundingClientRect();
    const spare = (bottom - top) / Math.max(line.children.length, 1) / 5;
    return { text: line.textContent, left, right, top: top + spare, bottom: bottom - spare };
  });
  const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const isCut = ({ left, right }) => left < table.left || right > table.right;
  return lines.filter((line) => isCut(line) || lines.some((other) => meet(line, other))).map(({ text }) => text);
}

for (const [screen, settings] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`long names that lie close together can all be read on a ${screen}`, async ({ seatPeople }) => {
    const scenario = crowdedBattle();
    const [british] = await seatPeople({ ...AMBUSH, scenario }, settings);
    await british.press("To the table");
    const names = scenario.terrain.map(({ name }) => (OBJECTIVES.includes(name) ? `★ ${name}` : name));
    const lettered = british.page.locator(".place-name");
    await expect(lettered).toHaveCount(names.length);
    expect(await british.page.evaluate(spoiltLettering)).toEqual([]);
    expect((await lettered.allTextContents()).sort()).toEqual(names.sort());
    await expect(british.page.locator(".mark-zone.side-0 text")).toHaveText(ZONES);
  });
}

test("a name that makes way points to its ground, and an objective with no room keeps its star", () => {
  const hill: Terrain = {
    kind: "hill",
    name: OBJECTIVES[0],
    tags: ["objective"],
    disc: { at: [3000, 3000], radius: 300 },
  };
  const hills = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [index, hill]));
  const names = placeNames(hills, { width: 6000, depth: 6000 });
  expect(names).toHaveLength(40);
  expect(names[0].leader).toBeUndefined();
  expect(names[1].leader[1]).toEqual([3000, 3000]);
  expect(names.at(-1).lines).toEqual(["★"]);
});

test("notes on counters that crowd the table's edge keep off each other, and on the sheet", () => {
  const table = { width: 18000, depth: 12000 };
  const counter = (at, note?) => ({ kind: "counter", size: 300, at, note });
  const pieces = {
    baker: counter([8000, 300], "Constable Baker"),
    jones: counter([8900, 300], "Ropata Jones"),
    rua: counter([9800, 300], "Rua"),
    unknown: counter([8400, 1200]),
  };
  const boxes = captionsOn({ table, pieces } as never, 40).map(({ box }) => box);
  expect(boxes).toHaveLength(3);
  expect(boxes.filter((box, index) => !isClear(box, boxes.slice(0, index)))).toEqual([]);
  expect(boxes.filter(({ top }) => top < sheetOf(table).top)).toEqual([]);
});

test("lines of fire that meet from every side each have a label, and cross none", () => {
  const view = { table: { width: 12000, depth: 12000 }, terrain: {}, pieces: {}, seats: {} };
  const marks = Array.from({ length: 12 }, (_, hour) => ({
    kind: "threat",
    label: "3 dice",
    line: [step([6000, 6000], (hour * TURN) / 12, 5000), [6000, 6000]],
  }));
  const onLines = marks.flatMap(({ line: [from, to] }) =>
    Array.from({ length: 100 }, (_, share) => boxAround(between(from, to, share / 100), 1, 1)),
  );
  const boxes = labelBoxes(marks as never, view as never, 30);
  expect(boxes.filter((box) => box && isClear(box, onLines))).toHaveLength(marks.length);
});
