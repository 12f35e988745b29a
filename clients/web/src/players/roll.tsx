// Each side's players in full: what each commands, whether he is acting, and his time.
import type { VNode } from "preact";
import { useTimeLeft } from "../game/clock";
import type { Signals } from "../game/signals";
import { SeatBadge, SideBadge } from "../parts/side-badge";
import type { View } from "../protocol";
import { awaitedIn, ownTeamFirst } from "../teams";
import { classes, listed, timeLeft } from "../words";
import { Presence, playerInWords } from "./seats";

interface Props {
  /** The present one. */
  view: View;
  signals: Signals;
}

/** The view does not say what an enemy commands. */
function unitsOf({ panels = {}, team }: View, role: string): string[] {
  const cards = Object.values(panels).sort((a, b) => a.order - b.order);
  const units = team?.units ?? cards.map(({ title, commander }) => ({ name: title, commander }));
  return units.flatMap(({ name, commander }) => (commander === role ? name : []));
}

function standingOf({ sides }: View, role: string): string {
  const { alliance, out } = sides?.[role] ?? {};
  return [alliance && `alliance: ${alliance}`, out && "out of the game"].filter(Boolean).join(", ");
}

function Commander({ view, signals, role }: Props & { role: string }): VNode {
  const left = useTimeLeft(signals, role);
  const acting = awaitedIn(view).includes(role);
  const timed = left !== undefined && view.clock?.running?.includes(role);
  return (
    <li class={classes(acting && "acting")}>
      <p>
        <SeatBadge lineup={view} role={role} />
        <b>{view.seats[role]?.name}</b> <i>{playerInWords(view, role)}</i>
        <Presence view={view} signals={signals} role={role} />
        <span class="doing">
          {view.seats[role]?.left ? "has handed over" : acting && "acting"}
          {timed && ` ${timeLeft(left)}`}
        </span>
      </p>
      <p class="hint">{listed(unitsOf(view, role))}</p>
    </li>
  );
}

export function Roll({ view, signals }: Props): VNode {
  return (
    <div class="panels roll-call" tabindex={0}>
      {ownTeamFirst(view).map(({ role, index, name, seats }) => (
        <section key={role} aria-label={name}>
          <h3>
            <SideBadge index={index} />
            {name} <small>{standingOf(view, role)}</small>
          </h3>
          <ul>
            {seats.map((seat) => (
              <Commander key={seat} view={view} signals={signals} role={seat} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
