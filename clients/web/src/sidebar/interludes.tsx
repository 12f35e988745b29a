// What takes the decision's place while a tool is in use, or the playback is behind.

import type { VNode } from "preact";
import type { Session } from "../game/session";
import { speaks, type ToolKind } from "../orders/map-tool";
import { useBroughtIntoView } from "../parts/in-sight";
import { Complaint } from "../parts/notice";
import { Preview } from "../parts/preview";
import { bearingInWords } from "../places";
import type { View } from "../protocol";
import { useStore } from "../store";
import { AudienceChoice, hearersInWords } from "../talk/audience";
import { counted } from "../words";

interface Props {
  session: Session;
}

const TOOLS: Record<ToolKind, { title: string; start: string; end?: string; again?: string }> = {
  sight: {
    title: "Line of sight",
    start: "Pick the place to look from.",
    end: "Pick the place to look at.",
    again: "Pick another place to look from.",
  },
  ruler: {
    title: "Ruler",
    start: "Pick the place to measure from.",
    end: "Pick the place to measure to.",
    again: "Pick another place to measure from.",
  },
  ping: { title: "Point something out", start: "Pick a place." },
  arrow: { title: "Draw an arrow", start: "Drag along the way, or pick its start.", end: "Pick its point." },
};

export function ToolInUse({
  session: { tool, previews, talk },
  view,
  kind,
}: Props & { view: View; kind: ToolKind }): VNode {
  useStore(talk);
  const { from, to, pinned, refusal } = useStore(tool);
  const { reply } = useStore(previews);
  const { title, start, end, again } = TOOLS[kind];
  const element = useBroughtIntoView<HTMLElement>([kind]);
  return (
    <section ref={element} class="decision" aria-label={title} tabindex={-1}>
      <h2>{title}</h2>
      <div class="draft" role="status">
        <p class="sentence">
          {pinned ? again : from ? end : start}
          {speaks(kind) && ` It will be shown to ${hearersInWords({ talk, view })}.`}
        </p>
        {pinned && reply && <Preview reply={reply} />}
        {pinned && kind === "ruler" && from && to && <b>{bearingInWords(from, to, view.table)}</b>}
      </div>
      {speaks(kind) && <AudienceChoice talk={talk} view={view} />}
      <Complaint text={refusal} />
      <div class="buttons">
        <button type="button" class="primary" onClick={() => tool.putDown()}>
          Back to the game
        </button>
      </div>
    </section>
  );
}

export function Telling({ session: { playback } }: Props): VNode {
  return (
    <section class="decision" aria-label="Your decision" aria-busy="true" tabindex={-1}>
      <h2>Meanwhile</h2>
      <p class="sentence">{playback.state.log.at(-1)?.text}</p>
      <div class="buttons">
        <button type="button" class="quiet" onClick={() => playback.skip()}>
          Skip ahead
        </button>
      </div>
    </section>
  );
}

/** The buttons come first, so that they stay under the finger whatever is told. */
export function Review({ session: { playback } }: Props): VNode {
  const { log, liveFrom, review } = useStore(playback);
  const told = log.length - liveFrom;
  const missed = told + playback.eventsUntold;
  const playing = review === "playing";
  return (
    <section class="decision yours" aria-label="While you were away" tabindex={-1}>
      <h2>While you were away{told > 0 && `: ${told} of ${missed}`}</h2>
      <div class="buttons reviewing">
        <button type="button" class="primary" onClick={() => playback.next()}>
          Next
        </button>
        <button type="button" onClick={() => (playing ? playback.pause() : playback.playOn())}>
          {playing ? "Pause" : "Play"}
        </button>
        <button type="button" onClick={() => playback.skip()}>
          Skip to now
        </button>
      </div>
      <p class="sentence">
        {told > 0 ? log.at(-1)?.text : `The table is as you left it. You have missed ${counted(missed, "step")}.`}
      </p>
    </section>
  );
}
