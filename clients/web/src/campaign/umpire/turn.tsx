// The umpire's routine: see who is late, read the notes, march the day and publish it.
import type { VNode } from "preact";
import { viewerName } from "../../desk/acts";
import { useKept } from "../../parts/kept";
import { Complaint } from "../../parts/notice";
import type { CampaignDesk, CampaignView } from "../../protocol";
import { Select, Tick } from "../fields";
import { Fold } from "../fold";
import { lateIn, namesOf, Players } from "../players";
import { type Room, useSender } from "../room";
import { DEADLINE_CHOICES, DEADLINES } from "../start/campaign-form";
import { commandersOf } from "../war";
import { ActButton, Amendment, actChannel } from "./acts";
import { ClosingButtons, closingSentence, undecidedIn } from "./closing";
import { Power } from "./powers";

const STAGES: Record<Exclude<CampaignView["stage"], "closing">, string> = {
  muster: "The campaign begins when every command is taken.",
  orders: "Orders are being written.",
  closed: "The orders are closed. March the day to see what comes of it, or publish it unseen.",
  review: "The day is marched, and nobody has been told. Amend what you like, and publish.",
  over: "The campaign is over.",
};

export interface DeskProps {
  room: Room;
  desk: CampaignDesk;
}

/** What moves the turn on from where it stands. */
export function TurnButtons({ room, desk }: DeskProps): VNode {
  const { stage } = room.view.campaign;
  if (stage === "closing") {
    return <ClosingButtons room={room} desk={desk} />;
  }
  const marching = desk.publishes_itself && {
    title: "March the day now?",
    text: `Turns publish themselves, so the reports go out at once, without waiting for ${namesOf(room.view, lateIn(room.view))}.`,
    yes: "March it",
    no: "Wait",
  };
  return (
    <div class="buttons">
      {stage === "orders" && (
        <ActButton room={room} label="Close the orders" act={{ verb: "close_orders" }} question={marching} />
      )}
      {stage === "closed" && <ActButton room={room} label="Reopen" act={{ verb: "reopen_orders" }} />}
      {stage === "closed" && <ActButton room={room} label="March the day" act={{ verb: "run_turn" }} primary />}
      {(stage === "closed" || stage === "review") && (
        <ActButton room={room} label="Publish" act={{ verb: "publish" }} primary={stage === "review"} />
      )}
    </div>
  );
}

function Publishing({ room, desk }: DeskProps): VNode {
  const { complaint, send } = useSender(actChannel(room, "How turns are published."));
  return (
    <>
      <Tick
        label="Publish each turn by itself, as soon as the orders are in"
        value={desk.publishes_itself}
        onChange={(itself) => send({ verb: "set_publishing", itself })}
      />
      <Complaint text={complaint} />
    </>
  );
}

function Deadlines({ room }: { room: Room }): VNode {
  const [moment, setMoment, forgetMoment] = useKept("deadline", "");
  const [span, setSpan, forgetSpan] = useKept("deadline.span", "");
  // Worked out as it is sent, however long he has had the form open.
  const seconds = { toJSON: () => Math.round((new Date(moment).getTime() - Date.now()) / 1000) };
  return (
    <Fold title="Deadlines">
      <Amendment
        room={room}
        act={{ verb: "deadline", seconds }}
        confirm="Move this turn’s deadline"
        onDone={forgetMoment}
      >
        <label class="slot">
          <span>Your local time</span>
          <input
            type="datetime-local"
            required
            value={moment}
            onInput={(event) => setMoment(event.currentTarget.value)}
          />
        </label>
      </Amendment>
      <Amendment
        room={room}
        act={{ verb: "deadline", clock: DEADLINES.get(span) }}
        confirm="Set the time for every turn"
        onDone={forgetSpan}
      >
        <Select label="Each turn has" value={span} choices={DEADLINE_CHOICES} none="Choose" onChange={setSpan} />
      </Amendment>
    </Fold>
  );
}

export function notesIn({ view }: Room): [string, string][] {
  return commandersOf(view).flatMap((role): [string, string][] => {
    const note = view.campaign.desk?.commanders[role]?.note;
    return note ? [[role, note]] : [];
  });
}

export function Turn({ room, desk, onBattles }: DeskProps & { onBattles: () => void }): VNode {
  const { view } = room;
  const { stage } = view.campaign;
  const late = lateIn(view);
  return (
    <>
      <p class="sentence" role="status">
        {stage === "closing" ? closingSentence(view, desk) : STAGES[stage]}
        {stage === "orders" && late.length > 0 && ` Still awaited: ${namesOf(view, late)}.`}
      </p>
      {stage === "closing" && undecidedIn(desk).length > 0 && (
        <button type="button" class="primary" onClick={onBattles}>
          See to the battles
        </button>
      )}
      {view.umpire?.paused && (
        <section class="slip urgent" aria-label="Paused">
          <p>{view.umpire.ruling ? view.prompt?.text : view.waiting?.text}</p>
          <div class="buttons">
            <Power room={room} verb="ruling" />
            <Power room={room} verb="resume" />
          </div>
        </section>
      )}
      {notesIn(room).map(([role, note]) => (
        <section key={role} class="slip urgent">
          <h3>A note from {viewerName(view, role)}</h3>
          <p class="written">{note}</p>
        </section>
      ))}
      <Players room={room} />
      {view.phase === "play" && (
        <>
          <Publishing room={room} desk={desk} />
          <Deadlines room={room} />
        </>
      )}
      {(stage === "orders" || stage === "closed") && (
        <Fold title="End the campaign now">
          <Amendment room={room} act={{ verb: "end_campaign" }} confirm="End it and score it" weighty>
            <p class="caution">Every secret is then opened to everybody.</p>
          </Amendment>
        </Fold>
      )}
    </>
  );
}
