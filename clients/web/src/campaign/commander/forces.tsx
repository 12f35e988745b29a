// The forces and their orders: all of them in a list, or the one in hand with what it can be told.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Complaint } from "../../parts/notice";
import { SideBadge } from "../../parts/side-badge";
import type { Force } from "../../protocol";
import { useStore } from "../../store";
import { classes, counted } from "../../words";
import type { Errand } from "../plan";
import { type Room, useSender } from "../room";
import { strengthOf } from "../situation";
import { troopsInWords } from "../war";
import { type ErrandProps, Join, Journey, joinable, Split, Standing } from "./errands";

function stateOf(force: Force): string {
  const states = [
    force.headquarters && "with the commander",
    force.dug_in && "dug in",
    force.hidden && "hidden",
    force.engaged && "in contact",
    force.delay && `held up for ${counted(force.delay, "hour")}`,
  ];
  return [strengthOf(force), force.where.text, ...states.filter(Boolean)].join(", ");
}

function OrderLine({ force: { order } }: { force: Force }): VNode {
  return <span class={classes("order-line", order.standing && "unordered")}>{order.text}</span>;
}

export function ForceList({ room, forces }: { room: Room; forces: [string, Force][] }): VNode {
  const take = (key: string, { where }: Force): void => {
    room.plan.take(key);
    room.camera.show(where.at);
  };
  return (
    <ul class="force-list">
      {forces.map(([key, force]) => (
        <li key={key}>
          <button type="button" data-force={key} onClick={() => take(key, force)}>
            <b>
              <SideBadge index={room.view.campaign.sides[force.side]?.index} />
              {force.name}
            </b>{" "}
            <small>{stateOf(force)}</small> <OrderLine force={force} />
          </button>
        </li>
      ))}
    </ul>
  );
}

export function ErrandButton({ room, errand, label }: { room: Room; errand: Errand; label: string }): VNode {
  return (
    <button type="button" onClick={() => room.plan.begin(errand)}>
      {label}
    </button>
  );
}

function OrderButtons(props: ErrandProps): VNode {
  const { room, channel, piece, force } = props;
  const { busy, complaint, send } = useSender(channel);
  const real = force.poses_as === undefined;
  const outright = (verb: string, label: string): VNode => (
    <button type="button" disabled={busy} onClick={() => send({ verb, piece }, () => room.plan.take())}>
      {label}
    </button>
  );
  return (
    <>
      <div class="order-buttons">
        <ErrandButton room={room} errand="march" label="March" />
        {outright("hold", "Hold")}
        {real && <ErrandButton room={room} errand="scout" label="Scout" />}
        {real && outright("ambush", "Ambush")}
        {real && outright("dig_in", "Dig in")}
        {force.stands > 1 && <ErrandButton room={room} errand="split" label="Split" />}
        {real && joinable(props).length > 0 && <ErrandButton room={room} errand="join" label="Join" />}
        {real && room.view.campaign.decoys !== 0 && <ErrandButton room={room} errand="decoy" label="Decoy" />}
        {real ? (
          <ErrandButton room={room} errand="standing" label="Standing orders" />
        ) : (
          outright("disband", "Call it in")
        )}
      </div>
      <Complaint text={complaint} />
      <p class="hint">Or tap a place on the map, to march there.</p>
    </>
  );
}

export function ForceOrders(props: ErrandProps): VNode {
  const { errand } = useStore(props.room.plan);
  switch (errand) {
    case "march":
    case "scout":
    case "decoy":
      return <Journey key={errand} verb={errand} {...props} />;
    case "split":
      return <Split {...props} />;
    case "join":
      return <Join {...props} />;
    case "standing":
      return <Standing {...props} />;
    default:
      return <OrderButtons {...props} />;
  }
}

interface InHandProps extends Omit<ErrandProps, "channel"> {
  children: ComponentChildren;
}

export function InHand({ room, piece, force, children }: InHandProps): VNode {
  const { errand } = useStore(room.plan);
  const element = useRef<HTMLElement>(null);
  // The button that was pressed has gone, and the keyboard must not be left with nothing.
  useLayoutEffect(() => {
    element.current?.focus({ preventScroll: true });
    element.current?.scrollIntoView({ block: "start" });
  }, [errand]);
  useLayoutEffect(
    () => () => queueMicrotask(() => document.querySelector<HTMLElement>(`[data-force="${piece}"]`)?.focus()),
    [],
  );
  return (
    <section
      ref={element}
      class="force-in-hand"
      aria-label={force.name}
      tabindex={-1}
      onKeyDown={(event) => event.key === "Escape" && (errand ? room.plan.begin() : room.plan.take())}
    >
      <header>
        <h3>
          <SideBadge index={room.view.campaign.sides[force.side]?.index} />
          {force.name}
        </h3>
        <button type="button" class="quiet" onClick={() => room.plan.take()}>
          All forces
        </button>
      </header>
      {errand === undefined && (
        <p>
          <small>{stateOf(force)}</small> <OrderLine force={force} />
        </p>
      )}
      {children}
      {errand === undefined && (
        <ul class="units">
          {force.units.map((unit) => (
            <li key={unit.id}>
              <b>{unit.stands}</b> {unit.name} <small>{troopsInWords(unit)}</small>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
