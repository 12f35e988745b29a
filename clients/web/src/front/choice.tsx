import type { VNode } from "preact";
import { SideBadge } from "../parts/side-badge";

interface ChoiceProps {
  group: string;
  label: string;
  hint?: string;
  side?: number;
  chosen: boolean;
  onChoose: () => void;
}

/** A radio button as a card. */
export function Choice({ group, label, hint, side, chosen, onChoose }: ChoiceProps): VNode {
  return (
    <label class="choice">
      <input type="radio" name={group} checked={chosen} onChange={onChoose} />
      <b>
        <SideBadge index={side} />
        {label}
      </b>
      <small>{hint}</small>
    </label>
  );
}
