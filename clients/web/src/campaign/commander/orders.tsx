// A commander's day: his contacts, his forces, and a word for the umpire.
import type { VNode } from "preact";
import { AskForRuling, UmpiresWord } from "../../desk/ruling";
import type { Playback } from "../../game/playback";
import { HintSlip } from "../../hints/hint-slip";
import { useKept } from "../../parts/kept";
import { Complaint } from "../../parts/notice";
import { useStore } from "../../store";
import { Prose, submitting, tidied } from "../fields";
import { Fold } from "../fold";
import { ownChannel, type Room, takesOrders, useSender } from "../room";
import { inOrder, type War } from "../war";
import { Contacts, openContacts } from "./contacts";
import { ForceList, ForceOrders, InHand } from "./forces";

function Note({ room }: { room: Room }): VNode | null {
  const { note = "" } = room.view.campaign;
  const [text, setText] = useKept("note", "");
  const { busy, complaint, send } = useSender(ownChannel(room));
  const write = (): void => send({ verb: "note", text: tidied(text) }, () => setText(""));
  const open = takesOrders(room.view);
  if (!open && note === "" && text === "") {
    return null;
  }
  return note ? (
    <section class="slip">
      <h3>Your note for the umpire</h3>
      <p class="written">{note}</p>
      <Complaint text={complaint} />
      <div class="buttons">
        <button type="button" disabled={busy || !open} onClick={() => send({ verb: "note" }, () => setText(note))}>
          Take it back
        </button>
      </div>
    </section>
  ) : (
    <Fold title="A note for the umpire">
      <form class="errand" onSubmit={submitting(write)}>
        <Prose label="Anything that the orders cannot say" value={text} onChange={setText} />
        <Complaint text={complaint} />
        <div class="buttons">
          <button type="submit" disabled={busy || !open}>
            Add it to my orders
          </button>
        </div>
      </form>
    </Fold>
  );
}

/** A contact speaks for itself. */
function sentenceFor(view: War): string | undefined {
  if (openContacts(view).length > 0 && takesOrders(view)) {
    return undefined;
  }
  const ready = takesOrders(view) && view.campaign.ready.includes(view.you ?? "");
  return ready
    ? `Your orders are in, and can still be changed. ${view.waiting?.text ?? ""}`
    : (view.prompt ?? view.waiting ?? view.outcome)?.text;
}

export function Orders({ room, playback }: { room: Room; playback: Playback }): VNode {
  const { view, seat, connection } = room;
  const { force: piece = "", errand } = useStore(room.plan);
  const force = view.campaign.forces?.[piece];
  const forces = inOrder(view.campaign.forces);
  const open = takesOrders(view);
  if (force) {
    return (
      <InHand key={piece} room={room} piece={piece} force={force}>
        {open && <ForceOrders room={room} channel={ownChannel(room)} piece={piece} force={force} />}
        {!open && errand && <p class="hint">Orders are not being taken just now. The one that you began is kept.</p>}
      </InHand>
    );
  }
  return (
    <>
      <p class="sentence" role="status">
        {sentenceFor(view)}
      </p>
      {seat && <UmpiresWord log={playback.state.log} seat={seat} />}
      <Contacts room={room} />
      {forces.length === 0 && <p class="hint">You have no forces in the field.</p>}
      <ForceList room={room} forces={forces} />
      {view.umpire && <Note room={room} />}
      <HintSlip playback={playback} view={view} />
      <AskForRuling connection={connection} view={view} />
    </>
  );
}
