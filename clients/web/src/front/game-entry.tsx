// A game's address leads to an invitation, a seat or the spectators' bench, by what follows its #.
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { fetchPublicView, messageOf } from "../api";
import { GamePage, LostSeat } from "../lazy/lazy";
import { useLoaded } from "../parts/loading";
import { Notice } from "../parts/notice";
import { router } from "../router";
import { type SavedSeat, savedSeat } from "../saved";
import { findSeat, inheritedSeat, keepSeat } from "../seats";
import { InvitationPage } from "./invitation-page";

/** Saves the seat, and takes any token out of the address bar, from where it could be passed on by mistake. */
function Seated({ seat }: { seat: SavedSeat }): VNode | null {
  const address = useMemo(() => new URL(keepSeat(seat), location.href).href, [seat.token]);
  const arrived = address === location.href;
  useEffect(() => (arrived ? undefined : router.replace(address)), [address]);
  return arrived ? <GamePage game={seat.game} seat={savedSeat(seat.game, seat.role)} /> : null;
}

function SeatLink({ game, token }: { game: string; token: string }): VNode | null {
  const { value: seat, error } = useLoaded(() => findSeat(game, token));
  if (error) {
    return <Notice title="This seat cannot be opened">{messageOf(error)}</Notice>;
  }
  return seat ? <Seated seat={seat} /> : null;
}

/** A player's address, such as an alert's, in a browser that has no seat in that game. */
function Unseated({ game, side }: { game: string; side: string | null }): VNode | null {
  const { value, error } = useLoaded(async () => {
    const view = await fetchPublicView(game);
    return { view, seat: await inheritedSeat(game, view) };
  });
  if (error) {
    return <GamePage game={game} />; // which says why, or keeps trying
  }
  if (value?.seat && (side === null || side === value.seat.role)) {
    return <Seated seat={value.seat} />;
  }
  return value ? <LostSeat game={game} view={value.view} side={side} /> : null;
}

export function GameEntry({ game, fragment }: { game: string; fragment: URLSearchParams }): VNode {
  const invite = fragment.get("invite");
  const token = fragment.get("seat");
  const seat = fragment.has("watch") ? undefined : savedSeat(game, fragment.get("side") ?? undefined);
  if (invite) {
    return <InvitationPage game={game} invite={invite} />;
  }
  if (token) {
    return <SeatLink game={game} token={token} />;
  }
  if (seat) {
    return <Seated seat={seat} />;
  }
  return fragment.has("watch") ? <GamePage game={game} /> : <Unseated game={game} side={fragment.get("side")} />;
}
