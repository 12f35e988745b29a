// The map of a campaign in play, and what a tap on it means.
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Toolbar } from "../map/tools";
import type { CampaignView } from "../protocol";
import { useStore } from "../store";
import { counted } from "../words";
import { type Country, roomyScale } from "./chart/country";
import type { Flag } from "./chart/flags";
import type { Situation } from "./chart/overlay";
import { PLACE_KINDS, ROUTE_KINDS } from "./chart/signs";
import { ChartWindow, type Touched } from "./chart/window";
import type { Plan } from "./plan";
import { imageOf, type Room } from "./room";
import { situationOf } from "./situation";
import { countryOf, routeInWords, spotOf } from "./war";

/** A map drawn at less than this share of its roomy scale is too small to work on. */
const CRAMPED = 0.8;

function SiteNote({ campaign, id }: { campaign: CampaignView; id: string }): VNode {
  const { places, routes, sides, holders } = campaign;
  const place = places[id];
  const holder = sides[holders[id] ?? ""];
  const worth = Object.entries(place?.points ?? {}).filter(([, points]) => points > 0);
  const ways = Object.values(routes)
    .filter(({ from, to }) => from === id || to === id)
    .map(
      ({ from, to, kind, hours }) =>
        `${places[from === id ? to : from]?.name} ${hours}h (${ROUTE_KINDS[kind]?.toLowerCase()})`,
    );
  return place ? (
    <>
      <b>{place.name}.</b> {PLACE_KINDS[place.kind]}
      {holder && `, held by ${holder.name}`}. {place.note}{" "}
      {worth.map(([side, points]) => `${counted(points, "point")} to ${sides[side]?.name}. `)}
      <small>To {ways.join("; ")}.</small>
    </>
  ) : (
    <>
      {routeInWords(campaign, id)}: {counted(routes[id]?.hours ?? 0, "hour")} of ordinary marching.
    </>
  );
}

/** The order being drawn up takes the place of the one in force. */
function withSketch(situation: Situation, { force = "", errand, sketch }: Plan["state"]): Situation {
  if (sketch?.line === undefined) {
    return situation;
  }
  const others = situation.arrows.filter(({ key }) => key !== force || errand === "decoy");
  return { ...situation, arrows: [...others, { key: "draft", kind: "draft", line: sketch.line, dusk: sketch.dusk }] };
}

interface Props {
  room: Room;
  /** What is drawn, which for the umpire may be somebody else's knowledge. */
  shown: CampaignView;
  /** Says whose, in that case. */
  caption?: string;
  /** Whether orders can be drawn on it now. */
  ordering: boolean;
}

function tap({ room: { plan, view }, shown, ordering }: Props, { flag, site }: Touched): void {
  const own = flag && shown === view.campaign && shown.forces?.[flag.key];
  const destination = site ?? flag?.site;
  if (own) {
    plan.take(flag.key === plan.state.force ? undefined : flag.key);
  } else if (ordering && plan.wantsPlace && destination) {
    plan.goTo(destination);
  } else {
    plan.lookAt(flag || site ? { flag, site } : undefined);
  }
}

function grab({ room: { plan }, shown, ordering }: Props, { key }: Flag): boolean {
  const movable = ordering && shown.forces?.[key] !== undefined;
  if (movable && !(key === plan.state.force && plan.wantsPlace)) {
    plan.take(key);
  }
  return movable;
}

/** Each day opens on his headquarters, close enough for a finger to tell the places apart. */
function useFollowing({ view: { campaign, you }, camera }: Room, country: Country, destination = ""): void {
  const own = Object.values(campaign.forces ?? {}).filter(({ commander }) => commander === you);
  const headquarters = (own.find((force) => force.headquarters) ?? own[0])?.where.at;
  useEffect(() => {
    const roomy = roomyScale(country);
    if (headquarters) {
      camera.attend(headquarters, camera.state.scale < roomy * CRAMPED ? roomy / CRAMPED : 0);
    }
  }, [campaign.turn, headquarters === undefined]);
  useEffect(() => {
    const at = spotOf(campaign, destination);
    if (at) {
      camera.show(at);
    }
  }, [destination]);
}

export function WarMap(props: Props): VNode {
  const { room, shown, caption } = props;
  const { view, camera, plan } = room;
  const { force, stops, touched, pointed } = useStore(plan);
  const country = useMemo(() => countryOf(view), [view.terrain, view.campaign.places, view.campaign.side]);
  const situation = useMemo(() => situationOf(shown), [shown]);
  const ringed = [...stops, touched?.site ?? ""].map((site) => spotOf(shown, site)).filter((at) => at !== undefined);
  useFollowing(room, country, stops.at(-1));
  return (
    <main class="table">
      <ChartWindow
        label="The map"
        scenario={view.scenario}
        country={country}
        image={imageOf(room)}
        situation={withSketch(situation, plan.state)}
        camera={camera}
        chosen={force ?? touched?.flag?.key}
        ringed={pointed ? [pointed] : ringed}
        onTap={(at) => tap(props, at)}
        onGrab={(flag) => grab(props, flag)}
      />
      <div class="map-notes" role="status">
        {caption && <p class="through">{caption}</p>}
        {touched && <p>{touched.site ? <SiteNote campaign={shown} id={touched.site} /> : touched.flag?.text}</p>}
      </div>
      <Toolbar camera={camera} />
    </main>
  );
}
