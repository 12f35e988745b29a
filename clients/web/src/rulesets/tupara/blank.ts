// A bare six-foot table with small forces on it. It can be played as it is, so every problem is one of his own making.
import { boxBetween } from "../../editor/surface/strokes";
import type { Scenario } from "../../protocol";

export const BLANK_TUPARA: Scenario = {
  format: 1,
  name: "new-battle",
  title: "New battle",
  table: { width: 72, depth: 48 },
  ruleset: "tupara",
  terrain: [],
  attacker: "red",
  clock: { start: "08:00", end: "12:00" },
  victory: { at_time: "blue" },
  sides: [
    {
      role: "red",
      name: "British",
      facing: 0,
      zones: [{ id: "south", outline: boxBetween([0, 40], [72, 48]) }],
      units: [
        { name: "General", type: "general" },
        { name: "Company", type: "close_order", stands: 4 },
        { name: "Rangers", type: "loose_order", stands: 3 },
      ],
    },
    {
      role: "blue",
      name: "Māori",
      facing: 180,
      hidden: true,
      zones: [{ id: "north", outline: boxBetween([0, 0], [72, 32]) }],
      units: [
        { name: "Taua", type: "maori", stands: 3, general: true },
        { name: "2nd Taua", type: "maori", stands: 3 },
      ],
    },
  ],
};
