// Beside the maps: one viewer's log up to the moment shown, and the losses.

import type { VNode } from "preact";
import { memo } from "preact/compat";
import { SideBadge } from "../parts/side-badge";
import { Entry } from "../sidebar/log";
import { sideIndex } from "../teams";
import { countOf } from "./losses";
import { type Recording, whenDone } from "./recording";
import type { ReplayTrack, Scene } from "./track";

/** Scrubbing redraws the log, so it goes back only so far. */
const SCENES_SHOWN = 40;

const Entries = memo(
  ({ scene, now }: { scene: Scene; now: boolean }): VNode => (
    <>
      {scene.events.map((event, index) => (
        <Entry
          key={index}
          event={event}
          side={sideIndex(scene.view, event.side)}
          ruleset={scene.view.ruleset}
          now={now}
          teams={scene.view.sides !== undefined}
        />
      ))}
    </>
  ),
);

export function Journal({
  track,
  revision,
  playing,
}: {
  track: ReplayTrack;
  revision: number;
  playing: boolean;
}): VNode {
  const scenes = track.scenes.slice(0, track.indexAt(revision) + 1).filter(({ events }) => events.length > 0);
  return (
    <div class="log" role="log" aria-label="The log" aria-live={playing ? "off" : "polite"} tabindex={0}>
      <ol>
        {scenes.slice(-SCENES_SHOWN).map((scene) => (
          <Entries key={scene.revision} scene={scene} now={scene.revision === revision} />
        ))}
      </ol>
    </div>
  );
}

export const LossList = memo(
  ({ recording, onJump }: { recording: Recording; onJump: (revision: number) => void }): VNode => (
    <details class="loss-list">
      <summary>Losses ({countOf(recording.losses)})</summary>
      <ol>
        {recording.losses.map(({ revision, side, name, fate }, index) => (
          <li key={index}>
            <button type="button" class="quiet" onClick={() => onJump(revision)}>
              {whenDone(recording, revision)}
            </button>{" "}
            <SideBadge index={sideIndex(recording.spectator.last.view, side)} />
            {name}, {fate}
          </li>
        ))}
      </ol>
    </details>
  ),
);
