// What to do now: one sentence, and the buttons for it.

import type { VNode } from "preact";
import { Acts } from "../desk/act-list";
import type { Session } from "../game/session";
import { type Draft, inputOf, primaries } from "../orders/draft";
import type { Orders } from "../orders/orders";
import { solePiece } from "../orders/selection";
import { useBroughtIntoView } from "../parts/in-sight";
import { Complaint } from "../parts/notice";
import { PieceSummary } from "../parts/piece-summary";
import type { Option, View } from "../protocol";
import { useStore } from "../store";
import { offersSuggestions } from "../suggestions";
import { classes } from "../words";
import { Clicks } from "./clicks";
import { Confirmation, DraftControls } from "./draft-controls";
import { Review, Telling, ToolInUse } from "./interludes";
import { NoShot } from "./no-shot";
import { OptionButtons } from "./option-buttons";
import { StandingAnswers } from "./standing-answers";
import { isTyped } from "./typed-inputs";

/** Inputs that are filled in here and not on the map. A primary option that starts with one opens by itself. */
const FORMS = ["choice", "allot"];

interface Props {
  session: Session;
  view: View;
}

function openForm(orders: Orders): Draft | undefined {
  return primaries(orders.options).find((draft) => FORMS.includes(inputOf(draft)?.kind ?? ""));
}

function InHand({ session: { orders }, view }: Props): VNode | null {
  const held = orders.selection.state.piece;
  const piece = view.pieces[held ?? ""];
  return piece === undefined ? null : (
    <div class="in-hand">
      <PieceSummary piece={piece} view={view} />
      {held !== solePiece(view) && !orders.state.draft && (
        <button type="button" class="quiet" onClick={() => orders.select(undefined)}>
          Put down
        </button>
      )}
    </div>
  );
}

function Choices({ session, view }: Props): VNode {
  const { orders } = session;
  const { draft: begun, staged } = orders.state;
  const draft = begun ?? openForm(orders);
  const input = inputOf(draft);
  const { options: own, marks } = orders.selection.state;
  const buttons = (options: Option[] = []): VNode | false =>
    !begun && <OptionButtons orders={orders} options={options.filter((option) => option !== draft?.option)} />;
  if (staged) {
    return <Confirmation session={session} staged={staged} />;
  }
  return (
    <>
      <InHand session={session} view={view} />
      {!begun && <Clicks options={own} marks={marks} />}
      {draft && input && <DraftControls orders={orders} view={view} draft={draft} input={input} />}
      {buttons(own)}
      {buttons(
        orders.generalOptions.filter(({ label }) => !own.some((option) => !option.group && option.label === label)),
      )}
      {!begun && <NoShot session={session} view={view} />}
      {view.prompt && !begun && offersSuggestions(view) && (
        <button type="button" class="quiet suggest" disabled={!orders.ready} onClick={() => orders.suggest()}>
          What would the computer do?
        </button>
      )}
      {!begun && <StandingAnswers session={session} view={view} />}
      {view.acts && !begun && <Acts orders={orders} view={view} />}
    </>
  );
}

function headingOf(view: View): string {
  if (view.outcome) {
    return "The result";
  }
  if (view.acts) {
    return "The umpire’s desk";
  }
  const watching = view.you === undefined || view.seats[view.you]?.left;
  return view.prompt ? "Your move" : watching ? "Watching" : "Waiting";
}

export function Decision({ session, view }: Props): VNode {
  const { orders } = session;
  const { draft, staged, refusal } = useStore(orders);
  const { piece, options } = useStore(orders.selection);
  const { kind } = useStore(session.tool);
  const question = session.playback.state.behind ? undefined : view.prompt;
  const element = useBroughtIntoView<HTMLElement>([question, piece, options.length, draft?.step, staged]);
  if (kind) {
    return <ToolInUse session={session} view={view} kind={kind} />;
  }
  if (session.playback.state.review) {
    return <Review session={session} />;
  }
  if (session.playback.state.behind && !view.acts) {
    return <Telling session={session} />;
  }
  const asked = staged
    ? (staged.advice ?? `${staged.option.label}?`)
    : isTyped(inputOf(draft))
      ? ""
      : inputOf(draft)?.text;
  return (
    <section
      ref={element}
      class={classes("decision", view.prompt && "yours")}
      aria-label="Your decision"
      aria-busy={!orders.ready}
      tabindex={-1}
      data-step={view.prompt?.step}
    >
      <h2>{staged?.advice ? "The computer suggests" : (!staged && draft?.option.label) || headingOf(view)}</h2>
      <p class={classes("sentence", staged?.advice && "advice")} role="status">
        {asked ?? (view.acts ? undefined : view.prompt?.text) ?? view.outcome?.text ?? view.waiting?.text}
      </p>
      <Complaint text={refusal} />
      <Choices session={session} view={view} />
    </section>
  );
}
