// Sharing a side's units among its players, before its first order.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FormDialog } from "../desk/form-dialog";
import type { Connection } from "../game/connection";
import { SeatBadge } from "../parts/side-badge";
import type { View } from "../protocol";
import { matesOf, seatTitle } from "../teams";
import { listed } from "../words";
import { playerInWords } from "./seats";

type Team = NonNullable<View["team"]>;

interface Props {
  connection: Connection;
  /** The present one. */
  view: View;
}

function DealDialog({ connection, view, team, onClose }: Props & { team: Team; onClose: () => void }): VNode {
  const [changed, setChanged] = useState<Record<string, string>>({});
  const units = Object.fromEntries(team.units.map(({ id, commander }) => [id, changed[id] ?? commander]));
  const seats = [team.dealer, ...matesOf(view, team.dealer)];
  const idle = seats.filter((seat) => !Object.values(units).includes(seat));
  const send = (): Promise<void> => connection.submit({ verb: "deal", units });
  return (
    <FormDialog title="Deal the commands" commit="Deal" ready={idle.length === 0} send={send} onClose={onClose}>
      <table class="deal">
        <thead>
          <tr>
            <td />
            {seats.map((seat) => (
              <th key={seat} scope="col">
                <SeatBadge lineup={view} role={seat} />
                <small>{playerInWords(view, seat)}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {team.units.map(({ id, name }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              {seats.map((seat) => (
                <td key={seat}>
                  <label>
                    <input
                      type="radio"
                      name={id}
                      aria-label={`${name} to ${view.seats[seat]?.name}`}
                      checked={units[id] === seat}
                      onChange={() => setChanged({ ...changed, [id]: seat })}
                    />
                  </label>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint" role="status">
        {idle.length > 0 && `Give ${listed(idle.map((seat) => seatTitle(view, seat)))} something to command.`}
      </p>
    </FormDialog>
  );
}

/** Shown for as long as the commands may be dealt again. */
export function Commands({ connection, view }: Props): VNode | null {
  const [dealing, setDealing] = useState(false);
  const { team, you } = view;
  const own = team?.units.filter(({ commander }) => commander === you).map(({ name }) => name) ?? [];
  return team === undefined || own.length === 0 ? null : (
    <section class="commands" aria-label="Your command">
      <p>
        <SeatBadge lineup={view} role={you} />
        You command <b>{listed(own)}</b>.{" "}
        {team.dealer === you ? (
          <button type="button" class="quiet" onClick={() => setDealing(true)}>
            Deal the commands…
          </button>
        ) : (
          <small>{seatTitle(view, team.dealer)} may still change that.</small>
        )}
      </p>
      {dealing && <DealDialog connection={connection} view={view} team={team} onClose={() => setDealing(false)} />}
    </section>
  );
}
