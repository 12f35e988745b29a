// The news that nobody has had yet, for the umpire to edit, delay, stop or add to.
import type { VNode } from "preact";
import { viewerName } from "../../desk/acts";
import { useKept } from "../../parts/kept";
import type { Dispatch, Sighting } from "../../protocol";
import { counted } from "../../words";
import {
  type Choices,
  Count,
  commanderChoices,
  Prose,
  Select,
  sideChoices,
  siteChoices,
  Tick,
  tidied,
  toggled,
  useForm,
} from "../fields";
import { Fold } from "../fold";
import type { Room } from "../room";
import { commandersOf, inOrder, type War } from "../war";
import { ActButton, Amendment } from "./acts";
import { wordChoices } from "./armies";
import type { DeskProps } from "./turn";

const MOST_SIGHTED = 40;
const LONGEST_DELAY_DAYS = 5;
const KINDS: Choices = [
  ["report", "A line of a report"],
  ["sighting", "A sighting"],
  ["letter", "A letter"],
];
/** Those of Kohu's own lines, so that the topic does not give an invention away. */
const TOPICS: Choices = [
  ["march", "Routine"],
  ["contact", "A contact"],
  ["battle", "A battle"],
];
const ACTIVITIES: Choices = [
  ["halted", "Halted"],
  ["marching", "Marching"],
  ["dug_in", "Dug in"],
  ["ambush", "In ambush"],
  ["decoy", "A decoy"],
];

interface Tale {
  side: string;
  /** Lookouts know their own side's troops by their commander. */
  commander?: string;
  where: string;
  stands: number;
  arms: string[];
  activity: string;
}

function taleOf({ side, commander, where, stands, arms, activity }: Sighting): Tale {
  return { side, commander, where: where.site, stands, arms, activity };
}

interface TaleProps {
  view: War;
  /** The commander who is to be told. */
  reader: string;
  tale: Tale;
  onChange: (tale: Tale) => void;
}

function TaleFields({ view, reader, tale, onChange }: TaleProps): VNode {
  const { campaign } = view;
  const tell = (change: Partial<Tale>): void => onChange({ ...tale, ...change });
  const comrades = campaign.sides[tale.side]?.commanders ?? [];
  return (
    <>
      <Select
        label="Side"
        value={tale.side}
        choices={sideChoices(campaign)}
        none="Choose a side"
        onChange={(side) => tell({ side, commander: undefined })}
      />
      {comrades.includes(reader) && (
        <Select
          label="Whose"
          value={tale.commander ?? ""}
          choices={commanderChoices(view).filter(([role]) => role !== reader && comrades.includes(role))}
          none="Choose an ally"
          onChange={(commander) => tell({ commander: commander || undefined })}
        />
      )}
      <Select
        label="Where"
        value={tale.where}
        choices={siteChoices(campaign)}
        none="Choose a place"
        onChange={(where) => tell({ where })}
      />
      <Count
        label="About how many stands"
        value={tale.stands}
        min={1}
        max={MOST_SIGHTED}
        onChange={(stands) => tell({ stands })}
      />
      <Select
        label="Doing what"
        value={tale.activity}
        choices={ACTIVITIES}
        onChange={(activity) => tell({ activity })}
      />
      <div class="buttons">
        {wordChoices(["foot", "horse", "guns"]).map(([arm, label]) => (
          <Tick
            key={arm}
            label={label}
            value={tale.arms.includes(arm)}
            onChange={(on) => tell({ arms: toggled(tale.arms, arm, on) })}
          />
        ))}
      </div>
    </>
  );
}

function Editing({ room, handle, dispatch, onClose }: ItemProps & { onClose: () => void }): VNode {
  const { sighting, letter } = dispatch;
  const usual = { text: letter?.text ?? dispatch.text, tale: sighting && taleOf(sighting) };
  const [{ text, tale }, change, forget] = useForm(`dispatch.${handle}`, usual);
  const substance = tale
    ? { ...tale, where: tale.where === sighting?.where.site ? undefined : tale.where }
    : { text: tidied(text) };
  const close = (): void => {
    forget();
    onClose();
  };
  return (
    <Amendment
      room={room}
      act={{ verb: "edit_dispatch", dispatch: handle, ...substance }}
      confirm="Change it"
      onDone={close}
      onCancel={close}
    >
      {tale ? (
        <TaleFields view={room.view} reader={dispatch.to} tale={tale} onChange={(tale) => change({ tale })} />
      ) : (
        <Prose label="It says" value={text} onChange={(text) => change({ text })} />
      )}
    </Amendment>
  );
}

interface ItemProps {
  room: Room;
  handle: string;
  dispatch: Dispatch;
}

function progressOf(view: War, { next, due, courier, letter }: Dispatch): string {
  if (courier) {
    return `The courier is ${courier.text}.`;
  }
  if (letter?.status === "lost") {
    return "The courier is lost, and it will never arrive.";
  }
  const captured = letter?.status === "captured" ? `Captured on its way to ${viewerName(view, letter.to)}. ` : "";
  return captured + (next || due === undefined ? "" : `Held until ${due.text}.`);
}

function Item(props: ItemProps): VNode {
  const { room, handle, dispatch } = props;
  const [editing, setEditing] = useKept(`editing.${handle}`, false);
  const delay = room.view.campaign.day_hours;
  const striking = {
    title: "Strike it out?",
    text: `${viewerName(room.view, dispatch.to)} will never have this: “${dispatch.text}”`,
    yes: "Strike it out",
    no: "Leave it",
  };
  return (
    <li class="dispatch">
      <p>
        {dispatch.letter ? (
          <>
            A letter from {viewerName(room.view, dispatch.letter.from)}:{" "}
            <span class="written">{dispatch.letter.text}</span>
          </>
        ) : (
          dispatch.text
        )}{" "}
        <small>{progressOf(room.view, dispatch)}</small>
      </p>
      {editing ? (
        <Editing {...props} onClose={() => setEditing(false)} />
      ) : (
        <div class="buttons">
          <button type="button" onClick={() => setEditing(true)}>
            Edit
          </button>
          <ActButton
            room={room}
            label="Delay a day"
            receipt="Delayed."
            act={{ verb: "edit_dispatch", dispatch: handle, delay }}
          />
          <ActButton
            room={room}
            label="Strike out"
            act={{ verb: "drop_dispatch", dispatch: handle }}
            question={striking}
          />
        </div>
      )}
    </li>
  );
}

const BLANK = {
  kind: "report",
  to: "",
  from: "",
  text: "",
  topic: "march",
  days: "0",
  tale: { side: "", where: "", stands: 6, arms: ["foot"], activity: "halted" } as Tale,
};

function Inventing({ room }: { room: Room }): VNode {
  const { view } = room;
  const { turn, day_hours } = view.campaign;
  const [{ kind, to, from, text, topic, days, tale }, change] = useForm("invention", BLANK);
  const substance = kind === "sighting" ? tale : { text: tidied(text), ...(kind === "letter" ? { from } : { topic }) };
  const due = days === "0" ? undefined : (turn + Number(days)) * day_hours;
  const delays = Array.from({ length: LONGEST_DELAY_DAYS + 1 }, (_, day): [string, string] => [
    String(day),
    day === 0 ? "With this turn" : `${counted(day, "day")} later`,
  ]);
  return (
    <Amendment
      room={room}
      act={{ verb: `invent_${kind}`, to, due, ...substance }}
      confirm="Add it to the news"
      onDone={() => change({ text: "" })}
    >
      <p class="hint">The commander cannot tell it from Kohu’s own.</p>
      <Select label="What" value={kind} choices={KINDS} onChange={(kind) => change({ kind })} />
      <Select
        label="For"
        value={to}
        choices={commanderChoices(view)}
        none="Choose a commander"
        onChange={(to) => change({ to })}
      />
      {kind === "letter" && (
        <Select
          label="Signed"
          value={from}
          choices={commanderChoices(view)}
          none="Choose a commander"
          onChange={(from) => change({ from })}
        />
      )}
      {kind === "sighting" ? (
        <TaleFields view={view} reader={to} tale={tale} onChange={(tale) => change({ tale })} />
      ) : (
        <Prose label="It says" value={text} onChange={(text) => change({ text })} />
      )}
      {kind === "report" && (
        <Select label="Filed as" value={topic} choices={TOPICS} onChange={(topic) => change({ topic })} />
      )}
      <Select label="It arrives" value={days} choices={delays} onChange={(days) => change({ days })} />
    </Amendment>
  );
}

export function News({ room, desk }: DeskProps): VNode {
  const dispatches = inOrder(desk.dispatches).filter(([, { letter }]) => letter?.status !== "dropped");
  const bundles = commandersOf(room.view).map((role) => ({
    role,
    his: dispatches.filter(([, { to }]) => to === role),
  }));
  return (
    <>
      <Fold title="Invent a report, a sighting or a letter">
        <Inventing room={room} />
      </Fold>
      {dispatches.length === 0 && (
        <p class="hint">Nothing is on its way. A day’s reports are here once you have marched it.</p>
      )}
      {bundles
        .filter(({ his }) => his.length > 0)
        .map(({ role, his }) => (
          <section key={role} class="slip" aria-label={`For ${viewerName(room.view, role)}`}>
            <h3>For {viewerName(room.view, role)}</h3>
            <ul>
              {his.map(([handle, dispatch]) => (
                <Item key={handle} room={room} handle={handle} dispatch={dispatch} />
              ))}
            </ul>
          </section>
        ))}
    </>
  );
}
