// The powers that an umpire has in every game, and his log.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ActDialog } from "../../desk/act-form";
import { actNamed, viewerName } from "../../desk/acts";
import { Invitations } from "../../game/invitations";
import type { Story } from "../../game/story";
import { SideBadge } from "../../parts/side-badge";
import { sideIndex } from "../../words";
import { Fold } from "../fold";
import { Notices } from "../notices";
import type { Room } from "../room";
import { commandersOf } from "../war";

const POWERS = ["message", "pause", "roll", "force", "rewind", "verdict"];

interface PowerProps {
  room: Room;
  verb: string;
  /** In place of its own. */
  label?: string;
  picks?: Record<string, unknown>;
}

/** Nothing, unless he has that power just now. */
export function Power({ room: { link, view }, verb, label, picks }: PowerProps): VNode | null {
  const [open, setOpen] = useState(false);
  const option = actNamed(view, verb);
  return option ? (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {label ?? option.label}…
      </button>
      {open && <ActDialog link={link} view={view} slip={{ option, picks }} onClose={() => setOpen(false)} />}
    </>
  ) : null;
}

export function Powers({ room, story }: { room: Room; story: Story }): VNode {
  const { link, view } = room;
  return (
    <>
      <Invitations link={link} view={view} />
      <div class="buttons">
        {POWERS.map((verb) => (
          <Power key={verb} room={room} verb={verb} />
        ))}
      </div>
      <section class="players" aria-label="The commands">
        <h3>The commands</h3>
        <p class="hint">Handing one on revokes its link. The new holder knows exactly what the old one did.</p>
        <ul>
          {commandersOf(view).map((role) => (
            <li key={role}>
              <span>
                <SideBadge index={sideIndex(view.seats, role)} />
                {viewerName(view, role)} <small>{view.seats[role]?.vacant ? "vacant" : view.seats[role]?.player}</small>
              </span>
              <Power room={room} verb="hand_over" label="Hand on" picks={{ role }} />
            </li>
          ))}
        </ul>
      </section>
      <Fold title="Your log">
        <Notices events={story.state.log} />
      </Fold>
    </>
  );
}
