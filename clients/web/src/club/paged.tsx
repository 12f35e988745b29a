// One of the club's lists, a page at a time.
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { messageOf } from "../api";
import { useLoaded } from "../parts/loading";
import { Complaint } from "../parts/notice";
import type { ClubLists } from "../protocol";
import { fetchPage } from "./api";

interface Props<List extends keyof ClubLists> {
  list: List;
  /** The first pages. A later one is fetched again whenever these are. */
  lists: ClubLists;
  /** What to say if it has nothing. */
  empty: string;
  children: (items: ClubLists[List]["items"]) => ComponentChildren;
}

export function Paged<List extends keyof ClubLists>({ list, lists, empty, children }: Props<List>): VNode {
  const [trail, setTrail] = useState<number[]>([]);
  const from = trail.at(-1);
  const key = useMemo(() => ({}), [lists, from]);
  const later = useLoaded(async () => (from === undefined ? undefined : fetchPage(list, from)), key);
  const { items, next } = (from !== undefined && later.value) || lists[list];
  const canGoOn = next !== undefined && next !== from;
  return (
    <>
      {items.length > 0 ? children(items) : <p class="nothing">{from === undefined ? empty : "There are no more."}</p>}
      <Complaint text={later.error ? messageOf(later.error) : undefined} />
      {(next !== undefined || from !== undefined) && (
        <p class="buttons pages">
          <button type="button" disabled={from === undefined} onClick={() => setTrail(trail.slice(0, -1))}>
            ‹ Previous
          </button>
          <small>Page {trail.length + 1}</small>
          <button type="button" disabled={!canGoOn} onClick={() => canGoOn && setTrail([...trail, next])}>
            Next ›
          </button>
        </p>
      )}
    </>
  );
}
