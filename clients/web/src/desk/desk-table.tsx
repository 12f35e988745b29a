// The umpire's map and sidebar, in place of a player's.

import type { VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { Turn } from "../couriers/turn";
import { Invitations } from "../game/invitations";
import type { Session } from "../game/session";
import { usePictures } from "../map/pieces/pictures";
import { Table } from "../map/table";
import { SeatContext } from "../parts/kept";
import { SeatBadge } from "../parts/side-badge";
import type { View } from "../protocol";
import { Deck } from "../sidebar/cards";
import { Decision } from "../sidebar/decision";
import { Tabs } from "../sidebar/tabs";
import { useStore } from "../store";
import { ActDialog } from "./act-form";
import { actNamed, SPECTATOR, seatsOf, UMPIRE, viewerName } from "./acts";
import { Desk } from "./desk";
import { glanceAt } from "./glance";
import { NotesToUmpire } from "./notes";

interface Props {
  desk: Desk;
  /** His own, as it is now. */
  present: View;
}

function Lenses({ desk, present }: Props): VNode {
  const lens = (role: string | undefined, name: string): VNode => (
    <button key={role} type="button" aria-pressed={role === desk.state.lens} onClick={() => desk.lookThrough(role)}>
      <SeatBadge lineup={present} role={role} />
      {name}
    </button>
  );
  return (
    <fieldset class="lenses">
      <legend class="unseen">View the table as</legend>
      {lens(undefined, "The truth")}
      {lens(SPECTATOR, "Spectators")}
      {seatsOf(present).map(([role, { name }]) => lens(role, name))}
    </fieldset>
  );
}

/** Whatever he has left standing: a question, a pause, or forced dice. */
function Pending({ desk, present }: Props): VNode | null {
  const option = actNamed(present, "ruling") ?? actNamed(present, "resume");
  const forced = present.umpire?.forced;
  return (
    <>
      {option && (
        <section class="business" aria-label="The game is paused">
          <h2>The game is paused</h2>
          {present.umpire?.ruling && <p class="sentence">{present.prompt?.text}</p>}
          <div class="buttons">
            <button type="button" class="primary" onClick={() => desk.open({ option })}>
              {option.label}
            </button>
          </div>
        </section>
      )}
      {forced && <p class="desk-note">The next dice will show {forced.join(", ")}.</p>}
    </>
  );
}

interface TableProps extends Pick<Props, "present"> {
  own: Session;
  courtesies: VNode | false;
  masthead: (shown: View) => VNode;
}

export function DeskTable({ own, present, courtesies, masthead }: TableProps): VNode {
  const desk = useMemo(() => new Desk(own), [own]);
  const { slip } = useStore(desk);
  const { session } = desk;
  const { view = present } = useStore(session.playback);
  usePictures(view, own.connection.game, useContext(SeatContext)?.token);
  const lens = view.you === UMPIRE ? undefined : (view.you ?? SPECTATOR);
  return (
    <>
      {masthead(view)}
      <Table session={session} view={view} />
      <aside class="sidebar desk">
        <div class="at-hand">
          <Lenses desk={desk} present={present} />
          {view.cards && <Deck cards={view.cards} view={view} />}
          <div class="between" aria-live="polite">
            {courtesies}
            <Pending desk={desk} present={present} />
            <NotesToUmpire view={present} log={own.playback.state.log} onReply={(reply) => desk.open(reply)} />
            {lens && (
              <p class="desk-note">
                Seeing as {viewerName(view, lens)}.
                {view.prompt && " An order that you give here is given for that seat."}
              </p>
            )}
          </div>
          <Invitations connection={own.connection} view={present} />
          {!lens && <Turn connection={own.connection} view={present} />}
          <Decision key={lens} session={session} view={view} />
        </div>
        <Tabs session={session} view={view} />
      </aside>
      {slip && (
        <ActDialog
          connection={own.connection}
          view={present}
          slip={slip}
          picture={glanceAt}
          reason={slip.option.command.verb === "answer" ? desk.reasonForAnswering : undefined}
          onClose={(done) => desk.close(done)}
        />
      )}
    </>
  );
}
