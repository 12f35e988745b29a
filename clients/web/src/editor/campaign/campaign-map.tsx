// The campaign at its first dawn, drawn by the same hands as the commanders' maps.
import type { VNode } from "preact";
import { Chart } from "../../campaign/chart/chart";
import type { Country } from "../../campaign/chart/country";
import type { Flag } from "../../campaign/chart/flags";
import { Overlay } from "../../campaign/chart/overlay";
import type { View } from "../../protocol";
import { standCount } from "../../rulesets/tupara/troops";
import { useStore } from "../../store";
import { useEditor } from "../editor";
import { terrainIn } from "../ground/features";
import { toPoint, toPoints } from "../lengths";
import { type Drawing, useSteady } from "../surface/surface";
import { type Campaign, type Force, pointsFor, sideNumber } from "./campaign-file";

/** While these are open, no flags stand in the way of the pen. */
const DRAWING_STEPS = ["Map", "Places"];

export function strengthOf({ units = [] }: Force): number {
  return units.reduce((sum, unit) => sum + standCount(unit), 0);
}

function countryIn(file: Campaign, table: View["table"]): Country {
  const places = file.places
    .filter(({ at }) => at)
    .map((place) => {
      const points = Math.max(0, ...file.sides.map(({ role }) => pointsFor(place, role)));
      return [place.id, { name: place.name ?? "", kind: place.kind, at: toPoint(file, place.at), points }];
    });
  const routes = file.routes.map((route, index) => [index, { ...route, via: toPoints(file, route.bends) }]);
  return { table, places: Object.fromEntries(places), routes: Object.fromEntries(routes) };
}

function flagsIn(file: Campaign, { places }: Country): Flag[] {
  return file.commanders.flatMap(({ role, side, forces = [] }) =>
    forces.flatMap((force, index): Flag[] => {
      const at = places[force.at ?? ""]?.at;
      const figure = String(strengthOf(force));
      const looks = {
        headquarters: index === 0,
        dugIn: force.posture === "dug_in",
        hidden: force.posture === "ambush",
      };
      const key = `${role} ${index}`;
      return at ? [{ key, kind: "force", at, side: sideNumber(file, side), figure, text: force.name, ...looks }] : [];
    }),
  );
}

export function CampaignMap({ file, table, pixel }: Drawing<Campaign>): VNode {
  const { tab = "Map" } = useStore(useEditor());
  const country = useSteady(countryIn(file, table));
  const terrain = useSteady(terrainIn(file));
  const holders = Object.fromEntries(file.places.map(({ id, holder }) => [id, sideNumber(file, holder)]));
  const flags = useSteady(DRAWING_STEPS.includes(tab) ? [] : flagsIn(file, country));
  const situation = { holders, flags, arrows: [], contacts: [] };
  return (
    <>
      <Chart
        {...country}
        table={table}
        terrain={terrain}
        title={file.title}
        date={file.date}
        flags={flags}
        pixel={pixel}
      />
      <Overlay country={country} situation={situation} pixel={pixel} />
    </>
  );
}
