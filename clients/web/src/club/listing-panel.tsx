// At the table: tells a player how the game is listed at the club, and lets its maker change that.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { UMPIRE } from "../desk/acts";
import { ME } from "../member/device";
import { membership } from "../member/membership";
import { useLoaded, useTask } from "../parts/loading";
import { Complaint } from "../parts/notice";
import type { GameListing, View } from "../protocol";
import type { SavedSeat } from "../saved";
import { classes, listed } from "../words";
import { fetchListing } from "./api";
import { CLUB } from "./links";
import { type EmptySeat, type ListingWishes, listGame, UMPIRES_SEAT } from "./listing";
import { ListingFields } from "./listing-fields";

function seatIn(view: View, role: string): EmptySeat {
  return role === UMPIRE ? UMPIRES_SEAT : { role, name: view.seats[role]?.name ?? role };
}

function wishesOf({ open, note, shown, may }: GameListing): ListingWishes {
  const withheld = open.length > 0 ? (may?.open.filter((role) => !open.includes(role)) ?? []) : [];
  return { asking: open.length > 0, withheld, note, shown };
}

function Status({ view, listing: { open, shown, may } }: { view: View; listing: GameListing }): VNode | null {
  return open.length > 0 || shown ? (
    <p role="status">
      Listed at <a href={CLUB}>the club</a>.{" "}
      {open.length > 0 && `On offer to any member: ${listed(open.map((role) => seatIn(view, role).name))}. `}
      {shown && "The club can watch it and any rematch, see the result and replay it, without the chat. "}
      {open.length > 0 && may && (
        <>
          To hear when a seat is taken, set up alerts on <a href={ME}>your page</a>.
        </>
      )}
    </p>
  ) : null;
}

export function ListingPanel({ view, seat }: { view: View; seat: SavedSeat }): VNode | null {
  const [changes, setChanges] = useState(0);
  const [draft, setDraft] = useState<ListingWishes | undefined>(undefined);
  const { value: listing } = useLoaded(
    () => fetchListing(seat),
    JSON.stringify([changes, view.seats, view.umpire?.player]),
  );
  const seats = listing?.may?.open.map((role) => seatIn(view, role)) ?? [];
  const { busy, complaint, run } = useTask(async (wishes: ListingWishes) => {
    await membership.join((seat.role === UMPIRE ? view.umpire : view.seats[seat.role])?.player ?? "");
    await listGame(seat, wishes, seats).finally(() => setChanges(changes + 1));
    setDraft(undefined);
  });
  if (listing === undefined) {
    return null;
  }
  const [now, settled] = [wishesOf(listing), !listing.may?.switch];
  const button = (words: string, onClick: () => void, look?: string): VNode => (
    <button type="button" class={look} disabled={busy} onClick={onClick}>
      {words}
    </button>
  );
  const begin = (): void => setDraft({ ...now, asking: seats.length > 0, shown: now.shown || !settled });
  return (
    <div class={classes("listing-panel", now.asking && "asking")}>
      {draft ? (
        <ListingFields seats={seats} wishes={draft} settled={settled} onChange={setDraft} />
      ) : (
        <Status view={view} listing={listing} />
      )}
      <p class="buttons">
        {draft && button("Save", () => run(draft), "primary")}
        {draft && button("Cancel", () => setDraft(undefined), "quiet")}
        {!draft &&
          (seats.length > 0 || !settled) &&
          (now.asking || now.shown
            ? button("Change the listing…", () => setDraft(now))
            : button(seats.length > 0 ? "Find players at the club…" : "Show it at the club…", begin))}
        {!draft && now.asking && listing.may && button("Withdraw", () => run({ ...now, asking: false }), "quiet")}
      </p>
      <Complaint text={complaint} />
    </div>
  );
}
