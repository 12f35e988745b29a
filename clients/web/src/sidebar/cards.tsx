// The deck, the card just turned, and the action cards that are waiting or held.

import type { VNode } from "preact";
import { SeatBadge } from "../parts/side-badge";
import type { Card, Cards, View } from "../protocol";
import { sideIndex } from "../teams";
import { sideClass } from "../words";

interface Props {
  cards: Cards;
  view: View;
}

function Turned({ card, view }: { card: Card; view: View }): VNode {
  const side = sideIndex(view, card.side);
  return (
    <div class={`card face is-${card.kind} ${sideClass(side)}`}>
      <SeatBadge lineup={view} role={card.seat ?? card.side} />
      <b>{card.name}</b>
      <span>{card.text}</span>
    </div>
  );
}

function Hand({ heading, cards = [], view }: { heading: string; cards?: Card[]; view: View }): VNode | null {
  return cards.length === 0 ? null : (
    <div>
      <h3>{heading}</h3>
      {cards.map((card, index) => (
        <span key={index} class={`action-card ${sideClass(sideIndex(view, card.side))}`} title={card.text}>
          <SeatBadge lineup={view} role={card.seat ?? card.side} />
          {card.name}
        </span>
      ))}
    </div>
  );
}

export function Deck({ cards, view }: Props): VNode {
  const { turned, left, waiting, held } = cards;
  return (
    <section class="deck" aria-label="The cards">
      <div class="card back">
        <span>
          <b>{left}</b> left
        </span>
      </div>
      {turned ? <Turned key={turned.name} card={turned} view={view} /> : <div class="card space" />}
      <div class="hands">
        <Hand heading="Waiting" cards={waiting} view={view} />
        <Hand heading="Held" cards={held} view={view} />
      </div>
    </section>
  );
}
