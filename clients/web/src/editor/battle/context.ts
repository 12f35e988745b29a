// What the papers of a battle share.

import type { ComponentType } from "preact";
import { INCH } from "../../geometry";
import type { RulesetEntry, Scenario, Side, Terrain } from "../../protocol";
import type { Choices } from "../fields";
import type { GroundPen, Survey } from "../ground/features";
import { rulesOf } from "../papers/house-rules";
import { type Path, valueAt } from "../paths";
import type { Thing } from "../surface/things";
import type { Placed } from "./layout";

/** One side of the battle, with where it is in the file. */
export interface SideProps {
  side: Side;
  index: number;
  ruleset: RulesetEntry;
}

/** What a ruleset adds to the editor for battles. */
export interface BattleKit {
  pens: (ruleset: RulesetEntry, file: Scenario) => GroundPen[];
  ground: (file: Scenario, ruleset: RulesetEntry) => Thing<Scenario>[];
  layout: (file: Scenario, ruleset: RulesetEntry) => Placed[];
  /** The kinds of ground that the server can make up, and their names. */
  countries?: Record<string, string>;
  /** Whatever must follow when that has replaced the file's terrain. */
  afterNewGround?: (file: Scenario) => Scenario;
  /** The server can say all that is seen from a place. */
  shades?: boolean;
  /** If it is more than two. */
  mostSides?: number;
  /** A Universal VTT map becomes a scenario of this ruleset. */
  importsMaps?: boolean;
  /** A step of its own, after the forces. */
  Spotting?: ComponentType<{ ruleset: RulesetEntry }>;
  Side: ComponentType<SideProps>;
  Terms: ComponentType<{ ruleset: RulesetEntry }>;
  /** More controls: for the table, under the pens, and for whatever is picked. */
  Table?: ComponentType;
  Ground?: ComponentType;
  Picked?: ComponentType<{ path: Path; ruleset: RulesetEntry }>;
}

/** A number from the rules that the file is played by. The map needs a few, to draw things at their true size. */
export function ruleNumber(file: Scenario, ruleset: RulesetEntry, path: Path): number {
  const value = valueAt(rulesOf(file, ruleset), path);
  return typeof value === "number" && value > 0 ? value : 1;
}

export function ruleLength(file: Scenario, ruleset: RulesetEntry, path: Path): number {
  return ruleNumber(file, ruleset, path) * INCH;
}

/** Of an entry in a rules table's `ground`, as a view gives them. */
export function groundFacts(entry: unknown): Terrain["facts"] {
  return entry === undefined
    ? undefined
    : { shape: valueAt(entry, ["shape"]), blocks_sight: valueAt(entry, ["blocks"]) };
}

export function surveyOf(file: Scenario, ruleset: RulesetEntry): Survey {
  const ground = valueAt(rulesOf(file, ruleset), ["ground"]);
  return {
    factsOf: (kind) => groundFacts(valueAt(ground, [kind])),
    objectives: file.victory?.objectives,
    radiusOf: (kind) => ruleLength(file, ruleset, ["terrain", kind, "diameter"]) / 2,
  };
}

export function sideChoices({ sides }: { sides: Pick<Side, "role" | "name">[] }): Choices<string> {
  return sides.map(({ role, name }) => [role, name]);
}
