// What a player of a Kriegsspiel has beside his prompt: a form for words, and a way to take his orders back.
import type { VNode } from "preact";
import { CourtesyButton } from "../courtesies/buttons";
import type { Session } from "../game/session";
import type { View } from "../protocol";
import { useStore } from "../store";
import { takesWords, WritingDialog } from "./writing";

export function PlayersCouriers({ session: { connection, orders }, view }: { session: Session; view: View }): VNode {
  const option = useStore(orders).draft?.option;
  const [recall] = view.couriers?.options ?? [];
  const close = (): void => orders.select(orders.selection.state.piece);
  return (
    <>
      {recall && (
        <div class="buttons recall">
          <CourtesyButton connection={connection} option={recall} />
        </div>
      )}
      {option && option.command.verb !== "roll" && takesWords(option) && (
        <WritingDialog connection={connection} view={view} option={option} onClose={close} />
      )}
    </>
  );
}
