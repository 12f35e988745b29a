// The positions that the rules pages illustrate. Places are in inches, and pieces go by their names.
import { INCH } from "../../../clients/web/src/geometry";

type Place = [number, number];
type Fields = Record<string, unknown>;

export interface Example {
  /** What is tried. The rules supply the answer. */
  says: string;
  /** Where its letter is drawn. */
  at: Place;
  /** The first side gives this command beforehand, in as many games as it takes to bring about the event `until`. */
  after?: Fields;
  until?: string;
  /** The second side asks. The table is drawn as the first example's asker knows it. */
  defender?: boolean;
  query: Fields;
}

export interface Position {
  name: string;
  page: string;
  alt: string;
  scenario: Fields & { table: { width: number; depth: number } };
  /** How much of the table is drawn, if not all. */
  depth?: number;
  /** The man whose turn it must be, in a skirmish. */
  turn?: string;
  arcs?: string[];
  examples: Example[];
}

const place = (inches: Place) => inches.map((length) => Math.round(length * INCH));
const sight = (from: Place, to: Place) => ({ ask: "sight", from: place(from), to: place(to) });
const preview = (command: Fields) => ({ ask: "preview", command });
const move = (piece: string, to: Place) => ({ verb: "move", piece, to: place(to) });
const fire = (piece: string, target: string, more = {}) => preview({ verb: "fire", piece, target, ...more });
const react = (piece: string, at: Place) => preview({ verb: "react", piece, at: place(at) });

function corners(left: number, top: number, right: number, bottom: number): Place[] {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

const area = (kind: string, ...edges: Parameters<typeof corners>) => ({ kind, outline: corners(...edges) });
const line = (kind: string, ...through: Place[]) => ({ kind, line: through });
const unit = (name: string, type: string, ...places: Place[]) => ({ name, type, stands: places.map((at) => ({ at })) });
const hidden = (troops: Fields) => ({ ...troops, hidden: true });

/** The first side faces east and has the initiative. The zones are only a formality, since every stand is placed. */
function battle(terrain: Fields[], west: Fields[], east: Fields[], more: Fields = {}) {
  const side = (role: string, facing: number, left: number, units: Fields[]) => ({
    role,
    name: role,
    facing,
    zones: [{ id: role, outline: corners(left, 10, left + 2, 12) }],
    units,
  });
  return {
    ruleset: "tupara",
    table: { width: 20, depth: 12 },
    options: { reactions: "always" },
    attacker: "west",
    clock: { start: "08:00", end: "12:00" },
    victory: { at_time: "draw" },
    terrain,
    sides: [side("west", 90, 0, west), side("east", 270, 18, east)],
    ...more,
  };
}

const man = (name: string, at: Place, more = {}) => ({ name, class: "warrior", guns: ["enfield"], at, ...more });

function skirmish(terrain: Fields[], west: Fields[], east: Fields[]) {
  return {
    ruleset: "skirmish",
    table: { width: 24, depth: 24 },
    options: { rounds: 99 },
    rules: { setup: { counters: 0 } },
    victory: { terms: [], at_time: "draw" },
    terrain,
    sides: Object.entries({ west, east }).map(([role, men]) => ({ role, name: role, men })),
  };
}

const TUPARA: Position[] = [
  {
    name: "moving",
    page: "tupara",
    alt: "Three stands are sent east. One stops inside a bush, one stops at a palisade, and one crosses open ground.",
    depth: 9,
    scenario: battle(
      [area("bush", 7, 0.5, 12, 3.5), line("palisade", [10, 4.3], [10, 6.5]), area("bush", 3, 9.6, 20, 10)],
      [unit("Taua", "maori", [2, 2], [2, 5.3], [2, 7.8])],
      // A side needs a stand, so this one is out of sight below the picture.
      [unit("Picket", "loose_order", [19, 11])],
    ),
    examples: [
      { says: "A stand is sent to the far side of the bush.", at: [5, 1.2], query: preview(move("Taua 1", [17, 2])) },
      { says: "The next is sent beyond the palisade.", at: [5, 4.5], query: preview(move("Taua 2", [17, 5.3])) },
      { says: "The third has nothing in its way.", at: [5, 7], query: preview(move("Taua 3", [17, 7.8])) },
    ],
  },
  {
    name: "sight",
    page: "tupara",
    alt: "Three lines of sight from one stand: into a bush, through that bush, and across rough ground.",
    depth: 9,
    scenario: battle(
      [area("bush", 8, 0.5, 13, 5.2), area("rough", 8, 6, 13, 8.6)],
      [unit("Rangers", "loose_order", [2, 5])],
      [unit("Taua", "maori", [11, 1.7], [18, 3.6], [18, 8])],
    ),
    examples: [
      { says: "Into the bush.", at: [6, 2.6], query: sight([2, 5], [11, 1.7]) },
      { says: "Through it, to the stand behind.", at: [15.3, 3], query: sight([2, 5], [18, 3.6]) },
      { says: "Across rough ground.", at: [15.3, 6.6], query: sight([2, 5], [18, 8]) },
    ],
  },
  {
    name: "arcs",
    page: "tupara",
    alt: "A stand in close order has two enemies in its arc, one of them in a bush. A third is out to its flank.",
    depth: 10,
    arcs: ["Line 1"],
    scenario: battle(
      [area("bush", 10.5, 0.5, 16, 4.3)],
      [unit("Line", "close_order", [3, 4.5])],
      [unit("Taua", "maori", [13, 6.5], [13, 2.5], [4.5, 9])],
    ),
    examples: [
      { says: "Close order fires at a stand in the open.", at: [8.5, 6.5], query: fire("Line 1", "Taua 2") },
      { says: "It fires at one that is just as near, in the bush.", at: [8.5, 2.5], query: fire("Line 1", "Taua 1") },
      { says: "The nearest of all is outside its 90°.", at: [2.9, 8.6], query: fire("Line 1", "Taua 3") },
    ],
  },
  {
    name: "crossfire",
    page: "tupara",
    alt: "Two stands side by side fire at one target as a fire group. Two that stand far apart fire at it as a crossfire.",
    scenario: battle(
      [],
      [unit("Rangers", "loose_order", [3, 1.5], [3, 3.2]), unit("Militia", "loose_order", [3, 7.5], [10, 10.7])],
      [unit("Taua", "maori", [17, 5])],
    ),
    examples: [
      {
        says: "The Rangers are near each other.",
        at: [7, 1.4],
        query: fire("Rangers 1", "Taua 1", { together: true }),
      },
      {
        says: "The Militia are far apart, but their command stand sees the other stand and the target.",
        at: [9, 7.8],
        query: fire("Militia 1", "Taua 1", { together: true }),
      },
    ],
  },
  {
    name: "reaction",
    page: "tupara",
    alt: "A stand runs across open ground into a bush. An enemy to the east can fire at it in the open, or once it is in cover.",
    depth: 10,
    scenario: battle(
      [area("bush", 4, 0.4, 10, 3.6)],
      [unit("Taua", "maori", [5, 9])],
      [unit("Rangers", "loose_order", [17, 5])],
    ),
    examples: [
      { says: "The Taua's player weighs a dash for the bush.", at: [4.2, 7], query: preview(move("Taua 1", [7, 2])) },
      {
        says: "It goes, and the Rangers may fire while it is in the open.",
        at: [9, 5],
        after: move("Taua 1", [7, 2]),
        defender: true,
        query: react("Rangers 1", [5.8, 6.2]),
      },
      {
        says: "Or they may wait until it is in the bush.",
        at: [12.5, 2.7],
        after: move("Taua 1", [7, 2]),
        defender: true,
        query: react("Rangers 1", [7, 2]),
      },
    ],
  },
  {
    name: "ambush",
    page: "tupara",
    alt: "A stand marches along a track, past a bush in which an enemy is hidden. The enemy can fire early, or wait until it is close.",
    depth: 8,
    scenario: battle(
      [area("bush", 11, 0.5, 18, 4.6), line("track", [0, 6], [20, 6])],
      [unit("Line", "close_order", [1.5, 6])],
      [hidden(unit("Taua", "maori", [15, 3.8]))],
    ),
    examples: [
      {
        says: "The hidden stand fires as the mover comes up the track.",
        at: [8.5, 4.2],
        after: move("Line 1", [19, 6]),
        defender: true,
        query: react("Taua 1", [6, 6]),
      },
      {
        says: "Or it waits until the mover is within two base widths.",
        at: [15.8, 7],
        after: move("Line 1", [19, 6]),
        defender: true,
        query: react("Taua 1", [14.4, 6]),
      },
    ],
  },
  {
    name: "assault",
    page: "tupara",
    alt: "One stand charges a lone enemy. Below, three stands charge another together.",
    depth: 10.5,
    scenario: battle(
      [area("fern", 6.5, 2.9, 17, 4.8)],
      [unit("Scouts", "maori", [5, 1.5]), unit("Taua", "maori", [5, 6.2], [5, 7.7], [5, 9.2])],
      [unit("Picket", "loose_order", [15, 1.5]), unit("Rangers", "loose_order", [15, 7.7])],
    ),
    examples: [
      {
        says: "One regular stand against another.",
        at: [3, 1.5],
        query: preview({ verb: "assault", piece: "Scouts 1", target: "Picket 1" }),
      },
      {
        says: "Three against one.",
        at: [3, 7.7],
        query: preview({ verb: "assault", piece: "Taua 2", target: "Rangers 1", together: true }),
      },
    ],
  },
];

const SMOKE = { verb: "smoke", piece: "Observer 1", at: place([13, 3.5]) };

const SUPPORT: Position[] = [
  {
    name: "smoke",
    page: "support",
    alt: "An observer lays a screen of smoke in front of a machine gun. A squad then crosses the open ground behind the screen.",
    depth: 9,
    scenario: battle(
      [],
      [unit("Squad", "rifles", [2, 2]), unit("Observer", "mortar_observer", [2, 7.5])],
      [unit("Gun", "machine_gun", [17, 3.5])],
      { period: "ww2" },
    ),
    examples: [
      {
        says: "The observer's screen has landed, and the squad advances behind it.",
        at: [6, 1.5],
        after: SMOKE,
        until: "smoke_screen",
        query: preview(move("Squad 1", [10.5, 3.5])),
      },
      {
        says: "The machine gun looks toward the observer.",
        at: [7, 7.1],
        after: SMOKE,
        until: "smoke_screen",
        query: sight([17, 3.5], [2, 7.5]),
      },
    ],
  },
];

const TAPAPA: Position[] = [
  {
    name: "tapapa-moving",
    page: "tapapa",
    alt: "A man may run ten inches across open ground, or toward a place beyond a patch of bush, at whose edge he stops.",
    depth: 12,
    turn: "Hika",
    scenario: skirmish([{ kind: "bush", at: [13, 8.5] }], [man("Hika", [4, 5])], [man("Baker", [22, 22])]),
    examples: [
      { says: "Hika makes for a place 10 inches off.", at: [9, 2.8], query: preview(move("Hika", [13.6, 2.2])) },
      { says: "Or for the far side of the bush.", at: [7, 7.2], query: preview(move("Hika", [19, 10.5])) },
    ],
  },
  {
    name: "tapapa-sight",
    page: "tapapa",
    alt: "Three lines of sight from one man: through fog alone, through fog and a patch of bush, and across a hillock.",
    depth: 17,
    turn: "Hika",
    scenario: skirmish(
      [
        { kind: "bush", at: [14, 6.3], diameter: 5 },
        { kind: "hillock", at: [13, 12.4], diameter: 5 },
      ],
      [man("Hika", [2, 6])],
      [man("Baker", [15, 1.5]), man("Ropata", [21, 6.5]), man("Tomo", [19, 14.8])],
    ),
    examples: [
      { says: "Hika looks for Baker, through fog alone.", at: [8, 2.8], query: sight([2, 6], [15, 1.5]) },
      { says: "Ropata is further off, behind bush.", at: [9, 7.1], query: sight([2, 6], [21, 6.5]) },
      { says: "Tomo is behind a hillock.", at: [6.5, 9.6], query: sight([2, 6], [19, 14.8]) },
    ],
  },
  {
    name: "tapapa-shooting",
    page: "tapapa",
    alt: "A man with a revolver has two targets: one close by in the open, and one further off in bush.",
    depth: 12,
    turn: "Baker",
    scenario: skirmish(
      [{ kind: "bush", at: [17, 8] }],
      [man("Baker", [5, 6], { class: "gunman", guns: ["revolver"] })],
      [man("Hika", [9.5, 2.5]), man("Rua", [16, 8])],
    ),
    examples: [
      {
        says: "Baker takes a careful shot at Hika.",
        at: [6.4, 3.3],
        query: fire("Baker", "Hika", { gun: "revolver" }),
      },
      {
        says: "Or he blazes away at him.",
        at: [8.2, 5.1],
        query: fire("Baker", "Hika", { gun: "revolver", blaze: true }),
      },
      { says: "Rua is further off, and in bush.", at: [10.5, 8], query: fire("Baker", "Rua", { gun: "revolver" }) },
    ],
  },
];

export const POSITIONS = [...TUPARA, ...SUPPORT, ...TAPAPA];
