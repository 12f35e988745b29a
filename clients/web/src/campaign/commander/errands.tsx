// The orders that need more said than their name. The server checks each as it is filled in.
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useKept } from "../../parts/kept";
import { Complaint } from "../../parts/notice";
import { Preview } from "../../parts/preview";
import type { Command, Force } from "../../protocol";
import { useStore } from "../../store";
import { type Choices, Count, Line, Select, siteChoices, submitting, Tick, useForm } from "../fields";
import { type Channel, type Room, useAnswer, useSender } from "../room";
import { inOrder } from "../war";

const MOST_POSED = 24;

const IDLE: Choices = [
  ["hold", "Hold"],
  ["scout", "Scout"],
  ["ambush", "Lie in ambush"],
  ["dig_in", "Dig in"],
];
export const ON_CONTACT: Choices = [
  ["fight", "Fight"],
  ["screen", "Screen"],
  ["withdraw", "Withdraw"],
];

export interface ErrandProps {
  room: Room;
  channel: Channel;
  piece: string;
  force: Force;
}

interface FormProps extends Pick<ErrandProps, "room" | "channel"> {
  /** Absent until enough has been said. */
  command?: Command;
  confirm: string;
  children: ComponentChildren;
  more?: VNode | false;
  /** Erases what was filled in. It is called once the order is given, or given up. */
  forget: () => void;
}

function ErrandForm({ room, channel, command, confirm, children, more, forget }: FormProps): VNode {
  const { plan } = room;
  const reply = useAnswer(room, command && channel.previewOf(command));
  const { busy, complaint, send } = useSender(channel);
  useEffect(() => plan.draw(reply?.type === "answer" ? reply.order : undefined), [reply]);
  const finish = (): void => {
    forget();
    plan.take();
  };
  const giveUp = (): void => {
    forget();
    plan.begin();
  };
  return (
    <form class="errand" onSubmit={submitting(() => command && send(command, finish))}>
      {children}
      <div role="status">{reply && <Preview reply={reply} />}</div>
      <Complaint text={complaint} />
      <div class="buttons">
        <button type="submit" class="primary" disabled={busy || !command || reply?.type === "refused"}>
          {confirm}
        </button>
        {more}
        <button type="button" onClick={giveUp}>
          Back
        </button>
      </div>
    </form>
  );
}

export function Destination({
  room: { plan, view },
  label,
  none,
}: {
  room: Room;
  label: string;
  none?: string;
}): VNode {
  const { stops, onward } = useStore(plan);
  const passed = (onward ? stops : stops.slice(0, -1)).map((place) => view.campaign.places[place]?.name);
  return (
    <>
      {passed.length > 0 && <p class="hint">By way of {passed.join(", then ")}.</p>}
      <Select
        label={label}
        value={onward ? "" : (stops.at(-1) ?? "")}
        choices={siteChoices(view.campaign)}
        none={none ?? "Tap a place on the map"}
        optional
        onChange={(place) => plan.goTo(place)}
      />
    </>
  );
}

const JOURNEYS = {
  march: { label: "March to", confirm: "Give the order" },
  scout: { label: "Scout to", confirm: "Give the order", none: "Here, or tap a place" },
  decoy: { label: "A decoy to", confirm: "Send it out" },
};

export function Journey({ verb, ...props }: ErrandProps & { verb: keyof typeof JOURNEYS }): VNode {
  const { room, piece, force } = props;
  const { stops, onward } = useStore(room.plan);
  const [posed, setPosed, forget] = useKept(`decoy.${piece}`, Math.max(force.stands, 1));
  const to = stops.at(-1);
  const way = { to, ...(stops.length > 1 && { via: stops.slice(0, -1) }) };
  const command = { verb, piece, ...way, ...(verb === "decoy" && { stands: posed }) };
  const goOn = to !== undefined && to in room.view.campaign.places && !onward && (
    <button type="button" onClick={() => room.plan.goOn()}>
      Then on to…
    </button>
  );
  return (
    <ErrandForm
      {...props}
      command={to || verb === "scout" ? command : undefined}
      confirm={JOURNEYS[verb].confirm}
      more={goOn}
      forget={forget}
    >
      <Destination room={room} {...JOURNEYS[verb]} />
      {verb === "decoy" && (
        <Count label="Stands that it passes for" value={posed} min={1} max={MOST_POSED} onChange={setPosed} />
      )}
    </ErrandForm>
  );
}

const UNSPLIT = { counts: {} as Record<string, number>, name: "", rides: false };

export function Split(props: ErrandProps): VNode {
  const { piece, force } = props;
  const [{ counts, name, rides }, change, forget] = useForm(`split.${piece}`, UNSPLIT);
  const headquarters = rides && force.headquarters === true;
  const taken = force.units.flatMap(({ id }) => (counts[id] ? [[id, counts[id]]] : []));
  const command = {
    verb: "split",
    piece,
    take: Object.fromEntries(taken),
    name: name.trim() || undefined,
    headquarters,
  };
  return (
    <ErrandForm {...props} command={taken.length > 0 ? command : undefined} confirm="Split them off" forget={forget}>
      <p>How many stands make up the new force?</p>
      {force.units.map(({ id, name: unit, stands }) => (
        <Count
          key={id}
          label={`${unit} (${stands})`}
          value={counts[id] ?? 0}
          max={stands}
          onChange={(count) => change({ counts: { ...counts, [id]: count } })}
        />
      ))}
      <Line label="Its name" value={name} onChange={(name) => change({ name })} />
      {force.headquarters && (
        <Tick label="The commander goes with it" value={headquarters} onChange={(rides) => change({ rides })} />
      )}
    </ErrandForm>
  );
}

export function joinable({ room, piece, force }: ErrandProps): Choices {
  return inOrder(room.view.campaign.forces)
    .filter(([key, other]) => key !== piece && other.commander === force.commander && other.poses_as === undefined)
    .map(([key, { name, where }]) => [key, `${name}, ${where.text}`]);
}

export function Join(props: ErrandProps): VNode {
  const choices = joinable(props);
  const [chosen, setTarget, forget] = useKept(`join.${props.piece}`, "");
  const [target = ""] = choices.find(([key]) => key === chosen) ?? choices[0] ?? [];
  return (
    <ErrandForm
      {...props}
      command={{ verb: "join", piece: props.piece, target }}
      confirm="Give the order"
      forget={forget}
    >
      <Select label="Join" value={target} choices={choices} onChange={setTarget} />
    </ErrandForm>
  );
}

export function Standing(props: ErrandProps): VNode {
  const { piece, force } = props;
  const usual: Record<"idle" | "on_contact", string> = { idle: force.idle, on_contact: force.on_contact };
  const [{ idle, on_contact }, change, forget] = useForm(`standing.${piece}`, usual);
  return (
    <ErrandForm {...props} command={{ verb: "standing", piece, idle, on_contact }} confirm="Set them" forget={forget}>
      <Select label="With no order" value={idle} choices={IDLE} onChange={(idle) => change({ idle })} />
      <Select
        label="On contact"
        value={on_contact}
        choices={ON_CONTACT}
        onChange={(on_contact) => change({ on_contact })}
      />
    </ErrandForm>
  );
}
