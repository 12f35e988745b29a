import type { ComponentChildren, VNode } from "preact";
import { useKept } from "../parts/kept";

interface Props {
  title: string;
  /** Tells it from others of the same title. */
  about?: string;
  children: ComponentChildren;
}

/** It stays as he left it, so that a form that he was filling in is in sight when he comes back. */
export function Fold({ title, about = "", children }: Props): VNode {
  const [open, setOpen] = useKept(`fold.${title}.${about}`, false);
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
