// The `allot` input: each item is written against a different number.
import type { VNode } from "preact";
import { useKept } from "../parts/kept";
import type { Input } from "../protocol";
import { shuffled } from "../random";

interface Props {
  input: Input;
  disabled: boolean;
  onDone: (numbers: Record<string, number>) => void;
}

export function Allotment({ input: { items = [], max = items.length }, disabled, onDone }: Props): VNode {
  const numbers = Array.from({ length: max }, (_, index) => index + 1);
  const [given, setGiven] = useKept(`allotment.${max}.${items.map(({ id }) => id)}`, numbers);
  // Whoever had the number takes this item's in exchange, so no two can ever be the same.
  const give = (place: number, number: number): void =>
    setGiven(given.map((other, index) => (index === place ? number : other === number ? (given[place] ?? 0) : other)));
  const done = (): void => onDone(Object.fromEntries(items.map(({ id }, place) => [id, given[place] ?? 0])));
  return (
    <>
      <div class="allotment">
        {items.map(({ id, label, hint }, place) => (
          <label key={id} title={hint}>
            <select value={given[place]} onChange={(event) => give(place, Number(event.currentTarget.value))}>
              {numbers.map((number) => (
                <option key={number}>{number}</option>
              ))}
            </select>
            {label}
          </label>
        ))}
      </div>
      <div class="buttons">
        <button type="button" class="primary" disabled={disabled} onClick={done}>
          Done
        </button>
        <button type="button" onClick={() => setGiven(shuffled(numbers))}>
          Shuffle
        </button>
      </div>
    </>
  );
}
