// Who is at the table, as the masthead lists them.
import type { VNode } from "preact";
import { UMPIRE } from "../desk/acts";
import type { Signals } from "../game/signals";
import { SeatBadge, SideBadge } from "../parts/side-badge";
import type { View } from "../protocol";
import { useStore } from "../store";
import { awaitedIn, teamsIn } from "../teams";
import { classes } from "../words";

interface Props {
  /** The present one. */
  view: View;
  signals: Signals;
}

export function Presence({ view, signals, role }: Props & { role: string }): VNode | null {
  const { presence } = useStore(signals);
  const seat = view.seats[role];
  const person = seat ? seat.player && !seat.computer : view.umpire?.seated;
  const words = presence?.online.includes(role) ? "online" : "away";
  return presence && person && role !== view.you ? (
    <span class={classes("presence", words)} role="img" aria-label={words} title={words} />
  ) : null;
}

export function playerInWords({ seats, umpire, you }: View, role: string): string {
  const { player, vacant } = seats[role] ?? { ...umpire, vacant: false };
  return role === you ? "you" : vacant ? "a substitute is invited" : (player ?? "not here yet");
}

function Player(props: Props & { role: string }): VNode {
  const { view, role } = props;
  const acting = view.sides !== undefined && awaitedIn(view).includes(role);
  return (
    <span class={classes("player", acting && "acting", role === view.you && "own", view.seats[role]?.left && "left")}>
      <SeatBadge lineup={view} role={role} numberOnly />
      <i>{playerInWords(view, role)}</i>
      {acting && <span class="unseen">is acting</span>}
      <Presence {...props} />
    </span>
  );
}

export function Seats(props: Props): VNode {
  const { view, signals } = props;
  const { spectators = 0 } = useStore(signals).presence ?? {};
  return (
    <ul class={classes("seats", view.sides && "teams", teamsIn(view).length > 2 && "many")}>
      {teamsIn(view).map(({ role, index, name, seats }) => (
        <li key={role} class={seats.includes(view.you ?? "") ? "you" : undefined}>
          <SideBadge index={index} />
          <b>{name}</b>{" "}
          {seats.map((seat) => (
            <Player key={seat} {...props} role={seat} />
          ))}
        </li>
      ))}
      {view.umpire && (
        <li class={classes("umpire", view.you === UMPIRE && "you")}>
          <b>Umpire</b> <Player {...props} role={UMPIRE} />
        </li>
      )}
      {spectators > 0 && (
        <li class="watching">
          <i>{spectators} watching</i>
        </li>
      )}
    </ul>
  );
}
