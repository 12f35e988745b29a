// What the umpire can do besides what the piece in hand offers.
import type { VNode } from "preact";
import { TURN_ACTS } from "../couriers/turn";
import type { Orders } from "../orders/orders";
import type { View } from "../protocol";
import { OptionButtons } from "../sidebar/option-buttons";

const SHOWN_ABOVE = [...TURN_ACTS, "ruling", "resume"];

export function Acts({ orders, view }: { orders: Orders; view: View }): VNode | null {
  const { piece, options, loading } = orders.selection.state;
  if (piece !== undefined) {
    const movable = loading || view.outcome || options.some(({ primary }) => primary);
    return movable ? null : (
      <p class="hint">
        It cannot be moved just now. Some acts wait until set-up, or the move or fight in progress, is over.
      </p>
    );
  }
  return (
    <>
      {view.phase === "play" && !view.couriers && (
        <p class="hint">
          Pick or drag a piece to change it. A side’s sign on it means that side knows of it. To answer for a player,
          view the table from that seat.
        </p>
      )}
      <OptionButtons
        orders={orders}
        options={view.acts?.filter(({ command }) => !SHOWN_ABOVE.includes(command.verb)) ?? []}
      />
    </>
  );
}
