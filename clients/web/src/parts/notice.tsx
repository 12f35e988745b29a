import type { ComponentChildren, VNode } from "preact";
import { usePageTitle } from "./page-title";

interface Props {
  title: string;
  children: ComponentChildren;
  /** Anything further that can be done about it. */
  action?: VNode;
}

/** A whole page that says one thing. */
export function Notice({ title, children, action }: Props): VNode {
  // The tab may still be saying that it is his move.
  usePageTitle(title);
  return (
    <main class="paper letter notice">
      <h1>{title}</h1>
      <p role="alert">{children}</p>
      <p class="buttons">
        {action}
        <a class="button" href="/">
          To the front page
        </a>
      </p>
    </main>
  );
}

export function Complaint({ text }: { text?: string }): VNode | null {
  return text === undefined ? null : (
    <p class="complaint" role="alert">
      {text}
    </p>
  );
}

export function Offline(): VNode {
  return (
    <p class="offline" role="alert">
      The connection is lost. Trying again; nothing you have done is lost.
    </p>
  );
}
