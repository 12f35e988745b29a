// The panel under the map. It keeps one size and one colour, whatever it has to say.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Draft, inputOf } from "../orders/draft";
import type { GameEvent, Option, Point, View } from "../protocol";
import { ownSide, sidesIn } from "../teams";
import { classes, counted } from "../words";
import { isDeploying, ownPieces } from "./pieces";
import type { Subject, Taps } from "./taps";

const NEWS = ["finish", "take_back", "rewind", "door"];

interface Props {
  taps: Taps;
  view: View;
}

/** The `facts` of an event that everybody at the table is told. */
interface Statement {
  verdict?: string;
  lines?: string[];
  places?: Point[];
  stamp?: number;
}

export function statementOf(event?: GameEvent): Statement {
  return event?.facts ?? {};
}

export function latestIn(log: GameEvent[]): GameEvent | undefined {
  return log.findLast((event) => statementOf(event).stamp !== undefined || NEWS.includes(event.kind));
}

export function OptionButton({ taps, option, strong }: { taps: Taps; option: Option; strong?: boolean }): VNode {
  return (
    <button type="button" class={classes(strong && "primary")} onClick={() => taps.choose(option)}>
      {option.label}
    </button>
  );
}

function Heading({ taps, title }: { taps: Taps; title: string }): VNode {
  return (
    <header>
      <h2>{title}</h2>
      <button type="button" onClick={() => taps.back()}>
        Back
      </button>
    </header>
  );
}

function Begun({ taps, draft }: { taps: Taps; draft: Draft }): VNode {
  const { label, confirm } = draft.option;
  const { kind, text, min = 1, max = 0 } = inputOf(draft) ?? {};
  const faces = kind === "number" ? Array.from({ length: max - min + 1 }, (_, index) => min + index) : [];
  return (
    <>
      <Heading taps={taps} title={[taps.state.subject?.title, label].filter(Boolean).join(": ")} />
      <p class="sentence">{text ?? confirm}</p>
      <div class="faces">
        {faces.map((face) => (
          <button key={face} type="button" onClick={() => taps.pick(face)}>
            {face}
          </button>
        ))}
      </div>
      {kind === undefined && (
        <button type="button" class="primary large" onClick={() => taps.pick()}>
          Confirm
        </button>
      )}
    </>
  );
}

function Chosen({ taps, view, subject }: Props & { subject: Subject }): VNode {
  const options = subject.options.filter(({ command }) => command.verb !== "place");
  const nothing = subject.piece ? "It can do nothing now." : "Nothing can hide here. Tap another place.";
  const note = isDeploying(view) ? "Tap where it goes." : options.length === 0 ? nothing : subject.note;
  return (
    <>
      <Heading taps={taps} title={subject.title} />
      {note && <p class={subject.note ? "hint" : "sentence"}>{note}</p>}
      <div class={classes("choices", subject.counter && "many")}>
        {options.map((option) => (
          <OptionButton key={option.label} taps={taps} option={option} />
        ))}
      </div>
    </>
  );
}

/** A man and an empty counter have the same two lines and the same two buttons. */
function Glimpse({ taps, view, counter }: Props & { counter: string }): VNode {
  const { name = "Nobody", side = "" } = view.real_table?.counters?.[counter] ?? {};
  return (
    <>
      <p class="hint">Under counter {counter}, for your eyes only:</p>
      <p class="glimpse">
        <b>{name}</b> <span>{sidesIn(view)[side]?.name ?? "An empty counter"}</span>
      </p>
      <div class="choices">
        <button type="button" onClick={() => taps.drop()}>
          Keep it secret
        </button>
        <button type="button" onClick={() => taps.send({ verb: "turn_over", counter })}>
          Turn it over for all
        </button>
      </div>
    </>
  );
}

export function Tray({ taps, view }: Props): VNode {
  const element = useRef<HTMLFieldSetElement>(null);
  const held = taps.state.subject?.piece ?? taps.inHand;
  useLayoutEffect(() => {
    element.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [held]);
  return (
    <fieldset ref={element} class="tray" aria-label="Your pieces">
      {ownPieces(view).map(({ handle, name, placed }) => (
        <button
          key={handle}
          type="button"
          class={classes(!placed && "unplaced")}
          aria-pressed={handle === held}
          onClick={() => taps.takePiece(handle)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}

function Deploying({ taps, view }: Props): VNode {
  const seal = view.prompt?.options?.find(({ command }) => command.verb === "seal");
  const left = view.real_table?.counters ? [] : ownPieces(view).filter(({ placed }) => !placed);
  const warning = left.length > 0 ? `${counted(left.length, "piece")} will stay off the table. ` : "";
  const task = view.real_table?.counters
    ? `Tap the men who guard your camp, if any: ${view.real_table.guards?.length ?? 0} posted.`
    : left[0]
      ? `Tap where ${left[0].name} goes.`
      : "All are placed. Tap one to move it.";
  return (
    <>
      <h2>Deploy in secret{left.length > 0 && `: ${left.length} to place`}</h2>
      <p class="sentence">{task}</p>
      <div class="choices">
        {seal && <OptionButton taps={taps} option={{ ...seal, confirm: warning + seal.confirm }} strong={!left[0]} />}
      </div>
    </>
  );
}

function nextStep(view: View): string {
  if (view.you === undefined) {
    return "This screen shows only what everybody knows.";
  }
  if (view.real_table?.counters) {
    return "To spot, tap a counter’s number.";
  }
  const defenders = view.real_table?.defenders ?? [];
  return defenders.every((role) => role === ownSide(view))
    ? "Kohu answers for you. To move, fire or ambush, show your secrets."
    : "Tap a place to ask about it.";
}

function Latest({ taps, view, event }: Props & { event?: GameEvent }): VNode {
  const { verdict, lines = [] } = statementOf(event);
  const { proposal, firing } = view.real_table ?? {};
  const ending = firing ? view.prompt?.options?.find(({ command }) => command.verb === "end_turn") : undefined;
  return (
    <>
      <div class="latest" role="status" tabindex={0}>
        {verdict && <h2>{verdict}</h2>}
        <p>{event?.text.replace(` ${verdict}`, "")}</p>
        <ul>
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      </div>
      <div class="choices">
        {proposal && <OptionButton taps={taps} option={proposal} strong />}
        {ending && !proposal && <OptionButton taps={taps} option={ending} />}
      </div>
      <p class="hint">{nextStep(view)}</p>
    </>
  );
}

export function Panel({ taps, view, latest }: Props & { latest?: GameEvent }): VNode {
  const { draft, subject, glimpse, waiting } = taps.state;
  if (waiting && view.phase === "play") {
    return <p class="sentence">One moment…</p>;
  }
  if (draft) {
    return <Begun taps={taps} draft={draft} />;
  }
  if (subject) {
    return <Chosen taps={taps} view={view} subject={subject} />;
  }
  if (glimpse !== undefined && glimpse === view.real_table?.last_look) {
    return <Glimpse taps={taps} view={view} counter={glimpse} />;
  }
  if (isDeploying(view)) {
    return taps.state.uncovered ? <Deploying taps={taps} view={view} /> : <p>Show your secrets to go on deploying.</p>;
  }
  if (view.phase === "setup") {
    return <p class="sentence">{view.waiting?.text ?? "Waiting for the players to join."}</p>;
  }
  return <Latest taps={taps} view={view} event={latest} />;
}
