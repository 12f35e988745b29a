// The papers beside the map, one at a time, over a bar that is always in sight.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useKept } from "../parts/kept";
import { TabList } from "../parts/tab-list";
import { useStore } from "../store";
import type { Unfinished } from "./plan";
import type { Room } from "./room";

/**
 * The tab that is shown, and the way to choose another. Orders are drawn up on `forces`. One that is half made is put
 * down while he is on another tab or away from the page, and is in his hand again when he comes back.
 */
export function useTab<Tab extends string>({ plan, view }: Room, first: Tab, forces: Tab): [Tab, (tab: Tab) => void] {
  const [tab, setTab] = useKept(view.campaign.stage === "muster" ? "tab.muster" : "tab", first);
  const [unfinished, keep] = useKept<Unfinished | undefined>("order", undefined);
  const { force, errand, stops, onward } = useStore(plan);
  const gone = force !== undefined && view.campaign.forces?.[force] === undefined;
  useLayoutEffect(() => {
    if (tab === forces && force === undefined && unfinished) {
      plan.resume(unfinished);
    }
  }, [tab]);
  useLayoutEffect(() => (tab === forces ? keep(plan.unfinished) : undefined), [tab, force, errand, stops, onward]);
  useLayoutEffect(() => (force === undefined ? undefined : setTab(forces)), [force]);
  useEffect(() => (gone ? plan.take() : undefined), [gone]);
  const choose = (chosen: Tab): void => {
    setTab(chosen);
    plan.take();
  };
  return [tab, choose];
}

interface Props<Tab> {
  tabs: readonly Tab[];
  shown: Tab;
  badge: (tab: Tab) => VNode | false;
  onChoose: (tab: Tab) => void;
  bar: ComponentChildren;
  children: ComponentChildren;
}

export function Folder<Tab extends string>({ bar, children, ...strip }: Props<Tab>): VNode {
  return (
    <aside class="folder" aria-label="Papers">
      <TabList {...strip} />
      <div key={strip.shown} class="leaf" role="tabpanel" aria-label={strip.shown} tabindex={0}>
        {children}
      </div>
      <div class="turn-bar">{bar}</div>
    </aside>
  );
}
