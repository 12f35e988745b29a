// The controls that move through the game, and a scale of its rounds or initiatives and its losses, under the
// graph of its chances.

import type { VNode } from "preact";
import { memo } from "preact/compat";
import { useEffect, useRef } from "preact/hooks";
import { isChord } from "../map/camera-keys";
import { Tool } from "../map/tools";
import { SideBadge } from "../parts/side-badge";
import { useStore } from "../store";
import { sideIndex, teamsIn } from "../teams";
import { capitalised, classes } from "../words";
import { ChanceGraph } from "./chance-graph";
import { ICONS } from "./icons";
import { KeyDecisions, turningBeside } from "./key-decision";
import { type Playhead, SPEEDS, type Speed } from "./playhead";
import { momentOf, type Recording, whenOf } from "./recording";
import { percentFor } from "./review";
import type { Reviewing } from "./reviewing";

/** The least room between two numbers on the scale, as a share of its length. */
const NUMBER_GAP = 0.06;

interface Props {
  recording: Recording;
  playhead: Playhead;
}

function shareOf(recording: Recording, revision: number): number {
  return momentOf(recording, revision) / Math.max(recording.moments.length - 1, 1);
}

const Chapters = memo(({ recording }: Pick<Props, "recording">): VNode => {
  let lettered = -1;
  const ticks = recording.chapters.map(({ revision, number }) => {
    const share = shareOf(recording, revision);
    const roomy = number !== undefined && share - lettered >= NUMBER_GAP;
    lettered = roomy ? share : lettered;
    return (
      <span key={revision} class={classes(roomy && "numbered")} style={{ left: `${share * 100}%` }}>
        {roomy && number}
      </span>
    );
  });
  return (
    <div class="chapters" aria-hidden="true">
      {ticks}
    </div>
  );
});

/** Only a picture: the list of losses beside the map has a button for each. */
const LossMarks = memo(
  ({ recording }: Pick<Props, "recording">): VNode => (
    <div class="loss-marks" aria-hidden="true">
      {recording.losses.map(({ revision, side, name, fate }, index) => (
        <span key={index} style={{ left: `${shareOf(recording, revision) * 100}%` }} title={`${name}, ${fate}`}>
          <SideBadge index={sideIndex(recording.spectator.last.view, side)} />
        </span>
      ))}
    </div>
  ),
);

function useKeys(playhead: Playhead, turn: (by: 1 | -1) => void): void {
  const latest = useRef(turn);
  latest.current = turn;
  useEffect(() => {
    const keys: Record<string, () => void> = {
      ArrowLeft: () => playhead.step(-1),
      ArrowRight: () => playhead.step(1),
      "[": () => playhead.skip(-1),
      "]": () => playhead.skip(1),
      Home: () => playhead.seek(0),
      End: () => playhead.seek(playhead.lastMoment),
      ",": () => latest.current(-1),
      ".": () => latest.current(1),
      p: () => playhead.toggle(),
    };
    const press = (event: KeyboardEvent): void => {
      // A map that has the focus takes the arrows, and leaves the rest.
      const taken = event.defaultPrevented || (event.target as Element).closest("select");
      const act = taken || isChord(event) ? undefined : keys[event.key];
      if (act) {
        event.preventDefault();
        act();
      }
    };
    addEventListener("keydown", press);
    return () => {
      removeEventListener("keydown", press);
      playhead.pause();
    };
  }, [playhead]);
}

function Transport({ playhead }: Pick<Props, "playhead">): VNode {
  const { playing } = useStore(playhead);
  return (
    <div class="tools transport">
      <Tool name="Back a round or initiative" icon={ICONS.earlier} onClick={() => playhead.skip(-1)} />
      <Tool name="Step back" icon={ICONS.back} onClick={() => playhead.step(-1)} />
      <Tool
        name={playing ? "Pause" : "Play"}
        icon={playing ? ICONS.pause : ICONS.play}
        onClick={() => playhead.toggle()}
      />
      <Tool name="Step forward" icon={ICONS.forward} onClick={() => playhead.step(1)} />
      <Tool name="On a round or initiative" icon={ICONS.later} onClick={() => playhead.skip(1)} />
    </div>
  );
}

function Chances({ recording, chance }: Pick<Props, "recording"> & { chance: number }): VNode {
  return (
    <>
      Chance of winning:{" "}
      {teamsIn(recording.spectator.last.view).map(({ index, name }) => (
        <span key={index}>
          <SideBadge index={index} />
          <span class="unseen">{name} </span>
          <b>{percentFor(index, chance)}%</b>{" "}
        </span>
      ))}
    </>
  );
}

export function Timeline({ recording, playhead, reviewing }: Props & { reviewing: Reviewing }): VNode {
  const { chances, turnings, open, onOpen, note } = reviewing;
  const stepping = { recording, playhead, turnings, open, onOpen };
  const { moment, speed } = useStore(playhead);
  const when = whenOf(recording, playhead.revision);
  const count = `${moment + 1} of ${recording.moments.length}`;
  const chance = chances?.[moment];
  const first = teamsIn(recording.spectator.last.view)[0]?.name;
  const odds = chance === undefined ? "" : `, ${first} ${percentFor(0, chance)}% to win`;
  useKeys(playhead, (by) => onOpen(turningBeside(stepping, by)));
  return (
    <section class="timeline" aria-label="Timeline">
      {(chances || note) && (
        <div class="review">
          <p class="chances">{chance === undefined ? note : <Chances recording={recording} chance={chance} />}</p>
          {turnings.length > 0 && <KeyDecisions {...stepping} />}
        </div>
      )}
      <Transport playhead={playhead} />
      <p class="when">
        <b>{when}</b> <small>{count}</small>
      </p>
      <div class="scale">
        {chances && (
          <ChanceGraph
            {...stepping}
            chances={chances}
            moment={moment}
            label={`Graph of the chance of winning, ${first} below the line`}
            onSeek={(to) => playhead.seek(to)}
          />
        )}
        <LossMarks recording={recording} />
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={`${when}, moment ${count}${odds}`}
          max={playhead.lastMoment}
          value={moment}
          onInput={(event) => playhead.seek(event.currentTarget.valueAsNumber)}
        />
        <Chapters recording={recording} />
      </div>
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => playhead.setSpeed(event.currentTarget.value as Speed)}
      >
        {Object.keys(SPEEDS).map((each) => (
          <option key={each} value={each}>
            {capitalised(each)}
          </option>
        ))}
      </select>
    </section>
  );
}
