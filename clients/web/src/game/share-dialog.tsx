import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isDoubleBlind } from "../blindness";
import { ListingPanel, QrCode } from "../lazy/lazy";
import { ME } from "../member/device";
import { CopyLink, isLoopback } from "../parts/copy-link";
import { Dialog } from "../parts/dialog";
import type { View } from "../protocol";
import type { SavedSeat } from "../saved";
import { seatLink, watchLink } from "../seats";

/** Covered until he asks, since his screen may be shared or overlooked. */
function SeatToGo({ seat }: { seat: SavedSeat }): VNode {
  const [shown, show] = useState(false);
  return (
    <>
      <h3>Your seat, for a phone or another device</h3>
      <p class="caution">
        This code and link are your seat. Whoever has either sees your secrets and can play for you, so show them to
        nobody, and not on a shared screen.
      </p>
      <p class="hint">
        A <a href={ME}>member’s personal link</a> brings every game at once.
      </p>
      <p>
        <button type="button" onClick={() => show(!shown)}>
          {shown ? "Hide the code and link" : "Show the code and link"}
        </button>
      </p>
      {shown && <QrCode text={seatLink(seat)} label="QR code of your seat’s link" />}
      {shown && <CopyLink label="Your seat" link={seatLink(seat)} />}
    </>
  );
}

interface Props {
  game: string;
  view: View;
  seat?: SavedSeat;
  onClose: () => void;
}

export function ShareDialog({ game, view, seat, onClose }: Props): VNode {
  return (
    <Dialog title="Share" leave="To the table" onClose={onClose}>
      {isLoopback(location.href) && (
        <p class="hint">
          These links work only on this computer. For other devices, start Kohu with <code>--listen 0.0.0.0:8080</code>{" "}
          and open your seat at this computer’s network address.
        </p>
      )}
      <h3>For spectators</h3>
      <p class="hint">
        They see only what has been shown to everybody, and none of the chat.
        {isDoubleBlind(view) && " In a double-blind game that is no troops at all."}
      </p>
      <CopyLink label="For spectators" link={watchLink(game)} />
      {seat && <ListingPanel view={view} seat={seat} />}
      {seat && <SeatToGo seat={seat} />}
    </Dialog>
  );
}
