import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { classes } from "../words";
import { useEditor } from "./editor";
import { ProblemsOf } from "./fields";
import { isWithin, type Path, valueAt } from "./paths";

interface FoldProps {
  path: Path;
  summary: ComponentChildren;
  /** It is held open, as by a search. */
  open?: boolean;
  /** A member whose controls are elsewhere. */
  except?: string;
  children: ComponentChildren;
}

/** One line for a part of the file, which opens to show its controls. */
export function Fold({ path, summary, open, except, children }: FoldProps): VNode {
  const { checker, state, file } = useEditor();
  const element = useRef<HTMLDetailsElement>(null);
  const [opened, setOpened] = useState(false);
  const faulty = checker.problems.some(
    (problem) => !problem.warning && isWithin(problem.path, path) && (!except || problem.path[path.length] !== except),
  );
  useEffect(() => {
    if (state.sought && isWithin(state.sought, path)) {
      setOpened(true);
      element.current?.scrollIntoView({ block: "nearest" });
    }
  }, [state.sought]);
  // Items are known by their places in a list, so when one goes the next would be left open in its stead.
  const list = valueAt(file, path.slice(0, -1));
  const length = Array.isArray(list) ? list.length : 0;
  const [lengthBefore, setLengthBefore] = useState(length);
  if (length !== lengthBefore) {
    setLengthBefore(length);
    setOpened(opened && length > lengthBefore);
  }
  const shown = open || opened;
  return (
    <details
      ref={element}
      class={classes("drawer", faulty && "faulty")}
      open={shown}
      onToggle={(event) => open || setOpened(event.currentTarget.open)}
    >
      <summary>
        {summary}
        {faulty && <span class="unseen"> has a problem</span>}
      </summary>
      {shown && (
        <div class="settings">
          <ProblemsOf path={path} />
          {children}
        </div>
      )}
    </details>
  );
}
