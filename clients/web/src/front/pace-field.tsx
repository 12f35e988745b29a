import type { VNode } from "preact";
import type { NewGame } from "../protocol";
import { counted } from "../words";

export type Pace = NonNullable<NewGame["clock"]>;

const SPANS = {
  live: { member: "minutes", unit: "minute", amounts: [1, 2, 5, 10, 20] },
  post: { member: "days", unit: "day", amounts: [1, 2, 3, 7, 14] },
} as const;

export const PACES: { pace: Pace["pace"]; label: string; hint: string }[] = [
  { pace: "live", label: "Live", hint: "All at the table, in one sitting." },
  { pace: "post", label: "By post", hint: "Move when you can, and watch what you missed." },
];

export interface PaceProps {
  clock: Pace;
  blind?: boolean;
  onChange: (clock: Pace) => void;
}

export function ClockField({ clock, blind, onChange }: PaceProps): VNode {
  const { pace } = clock;
  const { member, unit, amounts } = SPANS[pace];
  // A scenario may ask for a time of its own.
  const offered = [...new Set([...amounts, clock[member] || amounts[0]])].sort((a, b) => a - b);
  const choose = (amount: number): void => onChange(amount > 0 ? { pace, [member]: amount } : { pace });
  return (
    <label class="game-option">
      <span>
        Clock
        <small>
          The time for each decision. When it runs out, Kohu makes the safe choice.
          {blind && " Unseen moves do not wind it, so allow enough for a whole turn."}
        </small>
      </span>
      <select value={clock[member] ?? 0} onChange={(event) => choose(Number(event.currentTarget.value))}>
        <option value={0}>No clock</option>
        {offered.map((amount) => (
          <option key={amount} value={amount}>
            {counted(amount, unit)}
          </option>
        ))}
      </select>
    </label>
  );
}
