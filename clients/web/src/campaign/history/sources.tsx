// Where the days of a finished campaign come from: its server, or its record.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { HistoryMarker, HistoryTurn } from "../../protocol";
import type { Recording } from "../../replay/recording";
import type { SavedSeat } from "../../saved";
import { imageOf, type Room, useAnswer } from "../room";
import type { War } from "../war";
import { CampaignTimeline } from "./timeline";

export function ServedTimeline({ room, buttons }: { room: Room; buttons: VNode }): VNode {
  const [turn, setTurn] = useState(0);
  const reply = useAnswer(room, { ask: "timeline", turn });
  // The last day stays up until the next has come, so that the maps do not blink.
  const day = useRef<HistoryTurn | undefined>(undefined);
  day.current = (reply?.type === "answer" && reply.timeline) || day.current;
  return (
    <CampaignTimeline
      view={room.view}
      seat={room.seat}
      image={imageOf(room)}
      buttons={buttons}
      turn={turn}
      day={day.current}
      onTurn={setTurn}
    />
  );
}

/** Each commander knows his own forces, so between them they know the truth. */
function dayIn({ seats, widest }: Recording, turn: number): HistoryTurn | undefined {
  const published = seats[0]?.scenes.find(({ view }) => view.campaign?.reports?.[turn]);
  const known = published
    ? seats.map((track) => ({ role: track.key, ...track.viewAt(published.revision).campaign }))
    : [];
  const forces = known.flatMap(({ forces = {} }) =>
    Object.values(forces).map(
      ({ side, commander, name, where, stands, poses_as }): HistoryMarker => ({
        side,
        commander,
        name,
        at: where.at,
        stands: poses_as ?? stands,
        decoy: poses_as !== undefined,
      }),
    ),
  );
  const beliefs = known.map(({ role, sightings = {} }) => [
    role,
    Object.values(sightings).map(
      ({ side, commander, where, stands, seen, gone }): HistoryMarker => ({
        side,
        commander,
        at: where.at,
        stands,
        seen: seen.hour,
        gone,
      }),
    ),
  ]);
  return (
    published && {
      turn,
      title: turn === 0 ? "The eve of the campaign" : `Dusk on day ${turn}`,
      forces,
      holders: widest.viewAt(published.revision).campaign?.holders ?? {},
      beliefs: Object.fromEntries(beliefs),
    }
  );
}

export function RecordedTimeline({
  recording,
  view,
  seat,
}: {
  recording: Recording;
  view: War;
  seat?: SavedSeat;
}): VNode {
  const [turn, setTurn] = useState(0);
  return (
    <CampaignTimeline
      view={view}
      seat={seat}
      image={recording.picture}
      turn={turn}
      day={dayIn(recording, turn)}
      onTurn={setTurn}
    />
  );
}
