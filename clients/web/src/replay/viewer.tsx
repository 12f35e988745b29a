// Belief beside truth: one or two maps of the same moment, with the log and a timeline.
import type { VNode } from "preact";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { Camera } from "../map/camera";
import { ZoomTools } from "../map/tools";
import { useStore } from "../store";
import { type Chronicle, reelTitle } from "./chronicle";
import { Dossier, PieceChoice } from "./dossier";
import { Journal, LossList } from "./journal";
import { type Subject, sighting } from "./learning";
import { Pane } from "./pane";
import type { Playhead } from "./playhead";
import { type Reel, TRUTH } from "./reel";
import { Timeline } from "./timeline";

interface ChoiceProps {
  chronicle: Chronicle;
  label: string;
  reel?: Reel;
  /** What choosing none is called, where that may be done. */
  none?: string;
  onChoose: (reel?: Reel) => void;
}

function ReelChoice({ chronicle, label, reel, none, onChoose }: ChoiceProps): VNode {
  const choose = (key: string): void => onChoose(chronicle.reels.find((each) => each.key === key));
  return (
    <select aria-label={label} value={reel?.key ?? ""} onChange={(event) => choose(event.currentTarget.value)}>
      {chronicle.reels.map((each) => (
        <option key={each.key} value={each.key}>
          {reelTitle(chronicle, each)}
        </option>
      ))}
      {none && <option value="">{none}</option>}
    </select>
  );
}

interface Props {
  chronicle: Chronicle;
  playhead: Playhead;
  /** The reader's own role, if he played. */
  role?: string;
}

/** His own view beside the truth; or, without the truth, beside his enemy's. */
function openingPair({ seats, widest }: Chronicle, role?: string): [Reel, Reel?] {
  const own = seats.find(({ key }) => key === role) ?? seats[0] ?? widest;
  return [own, widest.key === TRUTH ? widest : seats.find((seat) => seat !== own)];
}

/** A camera that has come close keeps the picked piece, or else what is happening, in its window. */
function useFollowingCamera(reel: Reel, revision: number, subject?: Subject): Camera {
  const camera = useMemo(() => new Camera(), []);
  useEffect(() => {
    const event = reel.eventsAt(revision).findLast(({ from, to }) => from ?? to);
    const at = (subject && sighting(subject, subject.reel, revision)?.[1].at) ?? event?.to ?? event?.from;
    if (at) {
      camera.show(at);
    }
  }, [revision, subject]);
  return camera;
}

export function Viewer({ chronicle, playhead, role }: Props): VNode {
  const { playing } = useStore(playhead);
  const { revision } = playhead;
  const [[first, second], setPair] = useState(() => openingPair(chronicle, role));
  const [logged, setLogged] = useState<Reel | undefined>(undefined);
  const [subject, setSubject] = useState<Subject | undefined>(undefined);
  const camera = useFollowingCamera(logged ?? first, revision, subject);
  const onJump = useCallback((to: number) => playhead.jumpTo(to), [playhead]);
  const pane = { camera, revision, subject, picture: chronicle.picture, onPick: setSubject };
  const reels = second ? [first, second] : [first];
  return (
    <>
      <main class={second ? "panes two" : "panes"}>
        <ReelChoice
          chronicle={chronicle}
          label="First map"
          reel={first}
          onChoose={(reel) => setPair([reel ?? first, second])}
        />
        <Pane key={first.key} title={reelTitle(chronicle, first)} reel={first} {...pane} />
        <ReelChoice
          chronicle={chronicle}
          label="Second map"
          reel={second}
          none="No second map"
          onChoose={(reel) => setPair([first, reel])}
        />
        {second && <Pane key={`second ${second.key}`} title={reelTitle(chronicle, second)} reel={second} {...pane} />}
        <div class="tools">
          <ZoomTools camera={camera} />
        </div>
      </main>
      <Timeline chronicle={chronicle} playhead={playhead} />
      <aside class="notes" aria-label="Notes">
        {chronicle.whyNoTruth && (
          <p class="caution" role="status">
            The game cannot be shown as it really was. {chronicle.whyNoTruth} What each player saw still plays.
          </p>
        )}
        <h2>Who knew what</h2>
        <PieceChoice chronicle={chronicle} revision={revision} reels={reels} subject={subject} onPick={setSubject} />
        {subject && <Dossier chronicle={chronicle} revision={revision} subject={subject} onJump={onJump} />}
        <LossList chronicle={chronicle} onJump={onJump} />
        <div class="log-head">
          <h2>Log</h2>
          <ReelChoice chronicle={chronicle} label="Whose log" reel={logged ?? first} onChoose={setLogged} />
        </div>
        <Journal key={(logged ?? first).key} reel={logged ?? first} revision={revision} playing={playing} />
      </aside>
    </>
  );
}
