// The powers that an umpire has in every game, and his log.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ActDialog } from "../../desk/act-form";
import { actNamed, viewerName } from "../../desk/acts";
import { Invitations } from "../../game/invitations";
import type { Playback } from "../../game/playback";
import { SideBadge } from "../../parts/side-badge";
import { sideIndex } from "../../teams";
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
export function Power({ room: { connection, view }, verb, label, picks }: PowerProps): VNode | null {
  const [open, setOpen] = useState(false);
  const option = actNamed(view, verb);
  return option ? (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {label ?? option.label}…
      </button>
      {open && (
        <ActDialog connection={connection} view={view} slip={{ option, picks }} onClose={() => setOpen(false)} />
      )}
    </>
  ) : null;
}

export function Powers({ room, playback }: { room: Room; playback: Playback }): VNode {
  const { connection, view } = room;
  return (
    <>
      <Invitations connection={connection} view={view} />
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
                <SideBadge index={sideIndex(view, role)} />
                {viewerName(view, role)} <small>{view.seats[role]?.vacant ? "vacant" : view.seats[role]?.player}</small>
              </span>
              <Power room={room} verb="hand_over" label="Hand on" picks={{ role }} />
            </li>
          ))}
        </ul>
      </section>
      <Fold title="Your log">
        <Notices events={playback.state.log} />
      </Fold>
    </>
  );
}
