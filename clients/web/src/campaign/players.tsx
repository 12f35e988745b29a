// Who holds each command, and whose orders are still awaited.
import type { VNode } from "preact";
import { viewerName } from "../desk/acts";
import { SideBadge } from "../parts/side-badge";
import { useStore } from "../store";
import { classes, listed } from "../words";
import type { Room } from "./room";
import { sidesOf, type War } from "./war";

export function lateIn({ campaign, waiting, seats }: War): string[] {
  const collecting = campaign.stage === "orders" || campaign.stage === "closing";
  return collecting ? (waiting?.roles ?? []).filter((role) => role in seats) : [];
}

export function namesOf(view: War, roles: string[]): string {
  return listed(roles.map((role) => viewerName(view, role)));
}

function standingOf(view: War, role: string): string {
  if (view.seats[role]?.player === undefined || view.seats[role]?.vacant) {
    return "Not seated";
  }
  if (lateIn(view).includes(role)) {
    return "Awaited";
  }
  return view.campaign.ready.includes(role) && !view.outcome ? "Ready" : "";
}

function Commander({ room: { view, connection }, role }: { room: Room; role: string }): VNode {
  const { presence } = useStore(connection.signals);
  const { player, computer } = view.seats[role] ?? {};
  const online = !computer && role !== view.you && presence?.online.includes(role);
  const standing = standingOf(view, role);
  return (
    <li>
      <span>
        {viewerName(view, role)}{" "}
        <small>
          {role === view.you ? "you" : player}
          {online && ", online"}
        </small>
      </span>
      <span class={classes("standing", standing === "Ready" ? "in" : standing && "late")}>{standing}</span>
    </li>
  );
}

export function Players({ room }: { room: Room }): VNode {
  const { campaign, umpire } = room.view;
  return (
    <section class="players" aria-label="The commanders">
      {sidesOf(campaign).map(([side, { index, name, commanders }]) => (
        <div key={side}>
          <h3>
            <SideBadge index={index} />
            {name}
          </h3>
          <ul>
            {commanders.map((role) => (
              <Commander key={role} room={room} role={role} />
            ))}
          </ul>
        </div>
      ))}
      {!campaign.desk && (
        <p class="hint">{umpire ? `Umpire: ${umpire.player ?? "not seated yet"}.` : "Kohu is the only umpire."}</p>
      )}
    </section>
  );
}
