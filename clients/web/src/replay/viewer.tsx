// Belief beside truth: one or two maps of the same moment, with the log and a timeline.

import type { VNode } from "preact";
import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Camera } from "../map/camera";
import { ZoomTools } from "../map/tools";
import type { Loaded } from "../parts/loading";
import type { Review } from "../protocol";
import { useStore } from "../store";
import { sideIndex } from "../teams";
import { Journal, LossList } from "./journal";
import { anchored, type Subject, sighting } from "./learning";
import { Pane } from "./pane";
import { PieceChoice, PieceHistory } from "./piece-history";
import type { Playhead } from "./playhead";
import { type Recording, trackTitle } from "./recording";
import { piecesNamedBy, placesOf, type Turning } from "./review";
import { useReviewing } from "./reviewing";
import { Timeline } from "./timeline";
import { type ReplayTrack, TRUTH } from "./track";

interface ChoiceProps {
  recording: Recording;
  label: string;
  track?: ReplayTrack;
  /** What choosing none is called, where that may be done. */
  none?: string;
  onChoose: (track?: ReplayTrack) => void;
}

function TrackChoice({ recording, label, track, none, onChoose }: ChoiceProps): VNode {
  const choose = (key: string): void => onChoose(recording.tracks.find((each) => each.key === key));
  return (
    <select aria-label={label} value={track?.key ?? ""} onChange={(event) => choose(event.currentTarget.value)}>
      {recording.tracks.map((each) => (
        <option key={each.key} value={each.key}>
          {trackTitle(recording, each)}
        </option>
      ))}
      {none && <option value="">{none}</option>}
    </select>
  );
}

interface Props {
  recording: Recording;
  playhead: Playhead;
  /** The reader's own role, if he played. */
  role?: string;
  review: Loaded<Review>;
}

/** His own view beside the truth; or, without the truth, beside his enemy's. */
function openingPair({ seats, widest }: Recording, role?: string): [ReplayTrack, ReplayTrack?] {
  const own = seats.find(({ key }) => key === role) ?? seats[0] ?? widest;
  const sideOf = ({ key }: ReplayTrack): number | undefined => sideIndex(widest.last.view, key);
  return [own, widest.key === TRUTH ? widest : seats.find((seat) => sideOf(seat) !== sideOf(own))];
}

/** A camera that has come close keeps the picked piece, or else what is happening, in its window. A key decision takes it close. */
function useFollowingCamera(track: ReplayTrack, revision: number, subject?: Subject, turning?: Turning): Camera {
  const camera = useMemo(() => new Camera(), []);
  useEffect(() => {
    const event = track.eventsAt(revision).findLast(({ from, to }) => from ?? to);
    const at = (subject && sighting(subject, subject.track, revision)?.[1].at) ?? event?.to ?? event?.from;
    if (at && !turning) {
      camera.show(at);
    }
  }, [revision, subject]);
  useEffect(() => {
    if (turning) {
      camera.closeOn(placesOf(turning));
      scrollTo(0, 0); // on a phone, where the maps may have been scrolled away
    }
  }, [turning]);
  return camera;
}

export function Viewer({ recording, playhead, role, review }: Props): VNode {
  const { playing } = useStore(playhead);
  const { revision } = playhead;
  const reviewing = useReviewing(recording, playhead, review);
  const { open } = reviewing;
  const [[first, second], setPair] = useState(() => openingPair(recording, role));
  useLayoutEffect(() => open && setPair([open.track, second === open.track ? first : second]), [open]);
  const advice =
    open?.better && open.track === first && playhead.state.moment === open.before
      ? { marks: open.better.marks, pieces: piecesNamedBy(open) }
      : undefined;
  const [logged, setLogged] = useState<ReplayTrack | undefined>(undefined);
  const [subject, setSubject] = useState<Subject | undefined>(undefined);
  const camera = useFollowingCamera(logged ?? first, revision, subject, open);
  const onJump = useCallback((to: number) => playhead.jumpTo(to), [playhead]);
  const pick = (picked?: Subject): void => setSubject(picked && anchored(picked, recording.widest, revision));
  const pane = { camera, revision, subject, picture: recording.picture, onPick: pick };
  const tracks = second ? [first, second] : [first];
  return (
    <>
      <main class={second ? "panes two" : "panes"}>
        <TrackChoice
          recording={recording}
          label="First map"
          track={first}
          onChoose={(track) => setPair([track ?? first, second])}
        />
        <Pane key={first.key} title={trackTitle(recording, first)} track={first} advice={advice} {...pane} />
        <TrackChoice
          recording={recording}
          label="Second map"
          track={second}
          none="No second map"
          onChoose={(track) => setPair([first, track])}
        />
        {second && <Pane key={`second ${second.key}`} title={trackTitle(recording, second)} track={second} {...pane} />}
        <div class="tools">
          <ZoomTools camera={camera} />
        </div>
      </main>
      <Timeline recording={recording} playhead={playhead} reviewing={reviewing} />
      <aside class="notes" aria-label="Notes">
        {recording.whyNoTruth && (
          <p class="caution" role="status">
            The game cannot be shown as it really was. {recording.whyNoTruth} What each player saw still plays.
          </p>
        )}
        <h2>Who knew what</h2>
        <PieceChoice recording={recording} revision={revision} tracks={tracks} subject={subject} onPick={pick} />
        {subject && <PieceHistory recording={recording} revision={revision} subject={subject} onJump={onJump} />}
        <LossList recording={recording} onJump={onJump} />
        <div class="log-head">
          <h2>Log</h2>
          <TrackChoice recording={recording} label="Whose log" track={logged ?? first} onChoose={setLogged} />
        </div>
        <Journal key={(logged ?? first).key} track={logged ?? first} revision={revision} playing={playing} />
      </aside>
    </>
  );
}
