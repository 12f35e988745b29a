// A campaign's file, which docs/reference/files.md describes.
import type { CampaignFile, FileCommander, FileForce, FilePlace, FileRoute } from "../../protocol";
import type { Choices } from "../fields";
import type { ScenarioFile } from "../file";
import { stretchedTo } from "../lengths";
import type { Photo } from "../photo/reading";

export type MapPlace = FilePlace;
export type Route = FileRoute;

/** Until it is finished, a force may lack its place and its units, and a commander his forces. */
export type Force = Pick<FileForce, "name"> & Partial<FileForce>;
export type Commander = Omit<FileCommander, "forces"> & { forces?: Force[] };

export interface Campaign extends ScenarioFile, Pick<CampaignFile, "format" | "turns" | "sides" | "places" | "routes"> {
  commanders: Commander[];
}

export const BLANK_CAMPAIGN: Campaign = {
  format: 1,
  name: "new-campaign",
  ruleset: "campaign",
  title: "New campaign",
  turns: 10,
  table: { width: 48, depth: 36 },
  sides: [
    { role: "red", name: "Government" },
    { role: "blue", name: "Māori" },
  ],
  commanders: [
    { role: "colonel", name: "The colonel", side: "red", forces: [] },
    { role: "rangatira", name: "The rangatira", side: "blue", forces: [] },
  ],
  places: [],
  routes: [],
};

/** The map takes the picture's shape, keeping its longer side. */
export function overPicture(file: Campaign, { image, aspect }: Photo): Campaign {
  const longer = Math.max(file.table.width, file.table.depth);
  const shorter = Number((longer * Math.min(aspect, 1 / aspect)).toFixed(1));
  const table = aspect > 1 ? { width: shorter, depth: longer } : { width: longer, depth: shorter };
  return { ...stretchedTo(file, table), underlay: { image } };
}

export function placeName({ places }: Campaign, id?: string): string {
  return places.find((place) => place.id === id)?.name ?? "nowhere";
}

export function placeChoices({ places }: Campaign): Choices<string> {
  return places.toSorted((a, b) => String(a.name).localeCompare(b.name)).map(({ id, name }) => [id, name]);
}

export function sideNumber({ sides }: Campaign, role?: string): number | undefined {
  const index = sides.findIndex((side) => side.role === role);
  return index < 0 ? undefined : index;
}

/** Sides and commanders are both known by roles, so a new one's must differ from all. */
export function rolesIn({ sides, commanders }: Campaign): string[] {
  return ["umpire", "draw", ...[...sides, ...commanders].map(({ role }) => role)];
}

export function pointsFor({ points }: MapPlace, role: string): number {
  return (typeof points === "object" ? points?.[role] : points) ?? 0;
}

/** Its commanders go with it, and nothing on the map is its own any longer. */
export function withoutSide(file: Campaign, role: string): Campaign {
  const released = (place: MapPlace): MapPlace => ({
    ...place,
    holder: place.holder === role ? undefined : place.holder,
    points:
      typeof place.points === "object"
        ? Object.fromEntries(Object.entries(place.points).filter(([side]) => side !== role))
        : place.points,
  });
  return {
    ...file,
    sides: file.sides.filter((side) => side.role !== role),
    commanders: file.commanders.filter(({ side }) => side !== role),
    places: file.places.map(released),
  };
}
