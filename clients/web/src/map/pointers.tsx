// What is pointed with: a player's ping, and the keyboard's cursor.
import type { VNode } from "preact";
import type { Point, View } from "../protocol";
import { useStore } from "../store";
import type { Talk } from "../talk/talk";
import { sideClass, sideIndex } from "../words";
import { pinned } from "./pen";

const CROSS = "M-16 0h11M5 0h11M0-16v11M0 5v11";

export function Ping({ talk, seats, pixel }: { talk: Talk; seats: View["seats"]; pixel: number }): VNode | null {
  const { ping } = useStore(talk);
  return ping?.to === undefined ? null : (
    <g key={ping.seq} class={`ping ${sideClass(sideIndex(seats, ping.side))}`} transform={pinned(ping.to, pixel)}>
      <circle class="wave" r="30" />
      <circle class="casing" r="15" />
      <circle r="15" />
      <text y="-24">{String(ping.facts?.name)}</text>
    </g>
  );
}

export function Cursor({ at, pixel }: { at?: Point; pixel: number }): VNode | null {
  return at === undefined ? null : (
    <g class="cursor" transform={pinned(at, pixel)}>
      <path class="casing" d={CROSS} />
      <path d={CROSS} />
    </g>
  );
}
