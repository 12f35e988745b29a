// The orders, letters and reports of a Kriegsspiel: a player's own copies, or all of them for the umpire.
import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { CourtesyButton } from "../courtesies/buttons";
import type { Session } from "../game/session";
import { KRIEGSSPIEL_GUIDE, MANUAL_TAB } from "../manual";
import { SeatContext } from "../parts/kept";
import { SideBadge } from "../parts/side-badge";
import type { CourierDispatch, Option, View } from "../protocol";
import { useStore } from "../store";
import { sideIndex } from "../teams";
import { classes, sideClass } from "../words";
import { takesWords, WritingDialog } from "./writing";

interface Shelf {
  heading: string;
  states: string[];
  newestFirst?: boolean;
}

const PLAYERS_SHELVES: Shelf[] = [
  { heading: "Written this turn", states: ["draft"], newestFirst: true },
  { heading: "Received", states: ["received"], newestFirst: true },
  { heading: "Sent", states: ["sent"], newestFirst: true },
];

/** A card keeps its place when it is accepted or set aside, so that no other slides under the pointer. */
const UMPIRES_SHELVES: Shelf[] = [
  { heading: "With the couriers, or arrived", states: ["riding", "arrived", "accepted", "dropped"] },
  { heading: "Being written", states: ["draft"] },
];

interface Props {
  session: Session;
  view: View;
}

interface CardProps extends Props {
  dispatch: CourierDispatch;
  onWrite: (option: Option) => void;
}

function Card({ session, view, dispatch, onWrite }: CardProps): VNode {
  const { title, text, note, state, from, piece: handle, options = [] } = dispatch;
  const held = useStore(session.orders.selection).piece;
  // The umpire who looks through a player's seat may only read.
  const isOwn = useContext(SeatContext)?.role === view.you;
  const side = sideIndex(view, from);
  const piece = view.pieces[handle ?? ""];
  const find = (): void => {
    session.orders.select(handle);
    session.camera.show(piece?.at ?? session.camera.state.centre);
  };
  const button = (option: Option): VNode =>
    takesWords(option) ? (
      <button key={option.label} type="button" onClick={() => onWrite(option)}>
        {option.label}
      </button>
    ) : (
      <CourtesyButton key={option.label} connection={session.connection} option={option} strong={option.primary} />
    );
  return (
    <article
      class={classes("panel courier-card", sideClass(side), `is-${state}`, piece && handle === held && "current")}
      aria-label={title}
    >
      <header>
        <SideBadge index={side} />
        <h3>{title}</h3>
        <i>{note}</i>
        {piece && (
          <button type="button" class="quiet" aria-label={`Show ${title}`} onClick={find}>
            Show
          </button>
        )}
      </header>
      {text && <blockquote>{text}</blockquote>}
      {isOwn && options.length > 0 && <div class="buttons">{options.map(button)}</div>}
    </article>
  );
}

export function Dispatches({ session, view }: Props): VNode {
  const [writing, setWriting] = useState<Option | undefined>(undefined);
  const all = Object.entries(view.couriers?.dispatches ?? {});
  const shelf = ({ heading, states, newestFirst }: Shelf): VNode | false => {
    const shelved = all
      .filter(([, { state }]) => states.includes(state))
      .sort(([, a], [, b]) => (newestFirst ? b.order - a.order : a.order - b.order));
    return (
      shelved.length > 0 && (
        <section key={heading} aria-label={heading}>
          <h2>{heading}</h2>
          {shelved.map(([key, dispatch]) => (
            <Card key={key} session={session} view={view} dispatch={dispatch} onWrite={setWriting} />
          ))}
        </section>
      )
    );
  };
  return (
    <div class="panels dispatches" tabindex={0}>
      {(view.acts ? UMPIRES_SHELVES : PLAYERS_SHELVES).map(shelf)}
      {all.length === 0 && (
        <p class="hint">
          {view.acts
            ? "The players’ orders and letters appear here as they are written."
            : "Your orders and letters appear here. A piece with no new order keeps to its last."}
        </p>
      )}
      <p class="hint">
        <a href={KRIEGSSPIEL_GUIDE} target={MANUAL_TAB}>
          How Kriegsspiel is played
        </a>
      </p>
      {writing && (
        <WritingDialog
          connection={session.connection}
          view={view}
          option={writing}
          onClose={() => setWriting(undefined)}
        />
      )}
    </div>
  );
}
