// A spreadsheet's rows, put into a campaign and taken out again. The server reads and writes the CSV.
import type { FileUnit, Roster, RosterRow, Troop } from "../../protocol";
import { standCount } from "../../rulesets/tupara/troops";
import { slugOf } from "../file";
import { BLANK_CAMPAIGN, type Campaign, type Commander, type Force, rolesIn, withoutSide } from "./campaign-file";
import { bare, betterSpelling, isSpellingOf, namesakes } from "./names";

/** A name of this many letters or fewer, such as "Pā", turns up inside other words. */
const SHORT_NAME = 3;

export function rosterOf({ sides, commanders }: Campaign): Roster {
  const units = commanders.flatMap(({ name: commander, side: role, forces = [] }) =>
    forces.flatMap(({ name: force, units = [] }) =>
      units.map((unit): RosterRow => {
        const side = sides.find((each) => each.role === role)?.name ?? role;
        const { name, type, quality = "regular" } = unit;
        return { side, force, unit: name, type, stands: standCount(unit), quality, commander };
      }),
    ),
  );
  return { units };
}

/** By name, or by role, which is what some saved rosters have. */
function known<Item extends { name: string; role: string }>(typed: string, items: Item[]): Item | undefined {
  return namesakes(typed, items)[0] ?? items.find(({ role }) => isSpellingOf(typed, role));
}

function sideFor(file: Campaign, { side: name }: RosterRow): string {
  const side = known(name, file.sides) ?? { role: slugOf(name, "side", rolesIn(file)), name };
  if (!file.sides.includes(side)) {
    file.sides.push(side);
  }
  return side.role;
}

/** A force that no row gives a commander is for whoever has it already, or else for the side's first. */
function commanderFor(file: Campaign, row: RosterRow, rows: RosterRow[]): Commander {
  const side = sideFor(file, row);
  const allies = file.commanders.filter((each) => each.side === side);
  const commanded = (other: RosterRow): boolean => other.side === row.side && other.commander !== undefined;
  const comrade = (other: RosterRow): boolean => commanded(other) && other.force === row.force;
  const named = row.commander ?? (rows.find(comrade) ?? (allies[0] ? undefined : rows.find(commanded)))?.commander;
  const holder = allies.find(({ forces }) => namesakes(row.force, forces).length > 0);
  const found = named === undefined ? (holder ?? allies[0]) : known(named, allies);
  const name = named ?? row.side;
  const commander = found ?? { role: slugOf(name, "commander", rolesIn(file)), name, side };
  if (!found) {
    file.commanders.push(commander);
  }
  return commander;
}

/** The rows of one force. */
interface Muster {
  commander: Commander;
  name: string;
  /** The force as the campaign had it. */
  old?: Force;
  rows: RosterRow[];
}

/** Of two forces of his with one name, the one that has the unit. */
function ownForce({ forces }: Commander, row: RosterRow): Force | undefined {
  const alike = namesakes(row.force, forces);
  return alike.find(({ units }) => namesakes(row.unit, units).length > 0) ?? alike[0];
}

/** It adds to the file any side or commander that is new. */
function mustersOf(file: Campaign, rows: RosterRow[]): Muster[] {
  const musters: Muster[] = [];
  for (const row of rows) {
    const commander = commanderFor(file, row, rows);
    const old = ownForce(commander, row);
    const same = musters.find(
      (each) => each.commander === commander && (old ? each.old === old : each.name === row.force),
    );
    if (same) {
      same.rows.push(row);
    } else {
      musters.push({ commander, name: row.force, old, rows: [row] });
    }
  }
  for (const muster of musters.filter(({ old }) => !old)) {
    const allied = file.commanders.flatMap(({ side, forces = [] }) => (side === muster.commander.side ? forces : []));
    muster.old = namesakes(muster.name, allied).find((force) => !musters.some(({ old }) => old === force));
  }
  return musters;
}

/** Whatever a row does not say, or says no differently, stays as it was written. */
function unitFrom({ unit: typed, type, stands, quality }: RosterRow, old?: FileUnit): FileUnit {
  const unit: FileUnit = { ...old, name: betterSpelling(typed, old?.name ?? typed), type: type as Troop };
  return {
    ...unit,
    ...(stands !== standCount(unit) && { stands }),
    ...(quality !== (unit.quality ?? "regular") && { quality }),
  };
}

/** Those that were there keep their order, whatever the spreadsheet's, and new ones follow. */
function inOldOrder<Item, Old>(items: Item[], olds: Old[], oldOf: (item: Item) => Old | undefined): Item[] {
  const rank = (item: Item): number => olds.indexOf(oldOf(item) as Old) + 1 || olds.length + 1;
  return items.toSorted((a, b) => rank(a) - rank(b));
}

/** A new force starts where its name says, or in a place that its side holds. */
function homeOf({ places }: Campaign, { name, commander }: Muster): string | undefined {
  const named = places
    .filter((place) => bare(place.name).length > SHORT_NAME && bare(name).includes(bare(place.name)))
    .sort((a, b) => b.name.length - a.name.length)[0];
  return (named ?? places.find(({ holder }) => holder === commander.side))?.id;
}

function forceFrom(file: Campaign, muster: Muster): Force {
  const { name, old, rows } = muster;
  const oldOf = (row: RosterRow): FileUnit | undefined => namesakes(row.unit, old?.units)[0];
  const units = inOldOrder(rows, old?.units ?? [], oldOf).map((row) => unitFrom(row, oldOf(row)));
  return { ...(old ?? { name, at: homeOf(file, muster) }), units };
}

/** Those of a new campaign's that he has not touched would only be in the way. */
function withoutPlaceholders(file: Campaign): Campaign {
  const isAmong = (blanks: unknown[], item: unknown): boolean =>
    blanks.some((blank) => JSON.stringify(blank) === JSON.stringify(item));
  const commanders = file.commanders.filter((commander) => !isAmong(BLANK_CAMPAIGN.commanders, commander));
  const isUsed = (role: string): boolean =>
    commanders.some(({ side }) => side === role) || file.places.some(({ holder }) => holder === role);
  const idle = file.sides.filter((side) => isAmong(BLANK_CAMPAIGN.sides, side) && !isUsed(side.role));
  // A roster of one side leaves the other as it was, with its commander.
  const spare = idle.slice(0, Math.max(0, file.sides.length - BLANK_CAMPAIGN.sides.length));
  const kept = file.commanders.filter(
    (each) => commanders.includes(each) || !commanders.some(({ side }) => side === each.side),
  );
  return spare.reduce((left, { role }) => withoutSide(left, role), { ...file, commanders: kept });
}

export interface Imported {
  file: Campaign;
  /** What each force was before, unless it is new. */
  origins: Map<Force, Force | undefined>;
}

/**
 * Each commander in the roster has its forces in place of his own, except those with no units, which a roster cannot
 * show. The others keep theirs, unless it gives them away.
 */
export function withRoster(before: Campaign, rows: RosterRow[]): Imported {
  const file = { ...before, sides: [...before.sides], commanders: [...before.commanders] };
  const musters = mustersOf(file, rows);
  const origins = new Map<Force, Force | undefined>();
  const commanders = file.commanders.map((commander) => {
    const { forces: olds = [] } = commander;
    const own = musters.filter((muster) => muster.commander === commander);
    const stays = (force: Force): boolean =>
      !musters.some(({ old }) => old === force) && (own.length === 0 || !force.units?.length);
    const made = [
      ...olds.filter(stays).map((force) => ({ force, old: force })),
      ...own.map((muster) => ({ force: forceFrom(before, muster), old: muster.old })),
    ];
    for (const { force, old } of made) {
      origins.set(force, old);
    }
    return { ...commander, forces: inOldOrder(made, olds, ({ old }) => old).map(({ force }) => force) };
  });
  return { file: withoutPlaceholders({ ...file, commanders }), origins };
}
