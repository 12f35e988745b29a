// Tupara's troops, as a muster roll names them. Campaigns use the same.

import type { Choices } from "../../editor/fields";
import type { Troop, Unit } from "../../protocol";

/** `unit` and `stands` are what a new one starts with. */
export const TROOPS: Record<Troop, { name: string; unit: string; stands: number; squad?: boolean }> = {
  close_order: { name: "Close order", unit: "Company", stands: 4, squad: true },
  loose_order: { name: "Loose order", unit: "Rangers", stands: 3, squad: true },
  maori: { name: "Māori", unit: "Taua", stands: 3, squad: true },
  mounted: { name: "Mounted", unit: "Troop", stands: 2, squad: true },
  general: { name: "General", unit: "General", stands: 1 },
  gun: { name: "Gun", unit: "Gun", stands: 1 },
  heavy_gun: { name: "Heavy gun", unit: "Heavy gun", stands: 1 },
  mortar: { name: "Mortar", unit: "Mortar", stands: 1 },
  rocket: { name: "Rocket", unit: "Rockets", stands: 1 },
  sniper: { name: "Sniper", unit: "Sniper", stands: 1 },
};

export const TROOP_TYPES = Object.keys(TROOPS) as Troop[];
export const TROOP_CHOICES: Choices<Troop> = TROOP_TYPES.map((type) => [type, TROOPS[type].name]);
export const QUALITIES: Choices<string> = [
  ["green", "Green"],
  ["regular", "Regular"],
  ["veteran", "Veteran"],
];

const COMPASS = ["North", "North-east", "East", "South-east", "South", "South-west", "West", "North-west"];
export const FACINGS: Choices<number> = COMPASS.map((name, eighth) => [eighth * 45, name]);

/** Foot and horse, which have a command stand and may be mixed. */
export function isSquad(type: Troop): boolean {
  return TROOPS[type]?.squad ?? false;
}

export function standCount({ stands = 1 }: Pick<Unit, "stands">): number {
  return Array.isArray(stands) ? stands.length : stands;
}

/** A heavy gun has a gun's sign. */
export function signOf(type: Troop): string {
  return type === "heavy_gun" ? "gun" : type;
}

export function unitInWords(unit: Pick<Unit, "type" | "stands" | "quality">): string {
  const quality = unit.quality === undefined || unit.quality === "regular" ? "" : `, ${unit.quality}`;
  return `${standCount(unit)} × ${TROOPS[unit.type]?.name ?? unit.type}${quality}`;
}
