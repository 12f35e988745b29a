// A bare table with a few pieces for each of two sides. It can be played as it is.
import type { Scenario, Side } from "../../protocol";

const WIDTH = 48;
const DEPTH = 36;
const ZONE_DEPTH = 8;

function side(role: string, name: string, facing: number, north: number): Side {
  const south = north + ZONE_DEPTH;
  const kinds = ["infantry", "infantry", "cavalry"];
  return {
    role,
    name,
    facing,
    zones: [
      {
        id: role,
        outline: [
          [0, north],
          [WIDTH, north],
          [WIDTH, south],
          [0, south],
        ],
      },
    ],
    pieces: kinds.map((kind, index) => ({
      kind,
      name: `${name} ${index + 1}`,
      at: [18 + 6 * index, north + ZONE_DEPTH / 2],
    })),
  };
}

export const BLANK_OPEN: Scenario = {
  format: 1,
  name: "new-table",
  title: "New table",
  ruleset: "open",
  table: { width: WIDTH, depth: DEPTH },
  sides: [side("red", "Red", 0, DEPTH - ZONE_DEPTH), side("blue", "Blue", 180, 0)],
};
