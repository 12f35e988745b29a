// A small open table with four sides, of which the first two are allies.
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

export const inches = (x, y) => [x * 254, y * 254];

/** A picture that differs from that of any other name. */
export const imageOf = (name) => Buffer.concat([Buffer.from(PIXEL, "base64"), Buffer.from(name)]);
export const urlOf = (name) => `data:image/png;base64,${imageOf(name).toString("base64")}`;

/** No side can see another. Red's second piece is just short of seeing Green's two, which share a picture. */
export function fourSides() {
  const foot = (name, at, picture) => ({ kind: "infantry", name, at, picture });
  return {
    format: 1,
    name: "four",
    ruleset: "open",
    title: "Four sides",
    table: { width: 240, depth: 24 },
    scale: { length: 10, unit: "m" },
    pictures: Object.fromEntries(["lion", "eagle", "bear"].map((name) => [name, urlOf(name)])),
    terrain: [
      {
        kind: "wall",
        line: [
          [100, 0],
          [100, 20],
        ],
      },
    ],
    sides: [
      {
        role: "red",
        name: "Red",
        alliance: "League",
        pieces: [
          foot("Guards", [5, 5], "lion"),
          foot("Rifles", [50, 10], "lion"),
          { kind: "cavalry", name: "Lancers" },
        ],
      },
      { role: "gold", name: "Gold", alliance: "League", pieces: [foot("Militia", [5, 20], undefined)] },
      {
        role: "green",
        name: "Green",
        pieces: [
          foot("Jägers", [85, 9], "eagle"),
          { ...foot("Pioneers", [85, 11], "eagle"), note: "With axes", numbers: [{ label: "Men", value: 80 }] },
        ],
      },
      { role: "blue", name: "Blue", pieces: [foot("Marines", [230, 10], "bear")] },
    ],
  };
}

export const FOUR_SIDES = { scenario: fourSides(), options: { deployment: false } };
