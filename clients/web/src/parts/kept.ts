// What a person has typed and not yet sent. It outlasts redraws, refusals and reloads, and goes with his seat.
import { createContext } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { forget, recall, remember, type SavedSeat, typedKey } from "../saved";

/** Whose page this is. Outside a game, and for a spectator, it is nobody's. */
export const SeatContext = createContext<SavedSeat | undefined>(undefined);

type Change<Value> = Value | ((before: Value) => Value);

function parsed<Value>(text: string | undefined): Value | undefined {
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * As `useState`, for a JSON value that is kept under `name` for this seat alone. The name should say what the words
 * are meant for, such as `result.${battle}`. Call the third function once they are sent, even if the form has gone.
 */
export function useKept<Value>(name: string, initial: Value): [Value, (change: Change<Value>) => void, () => void] {
  const key = typedKey(useContext(SeatContext), name);
  const [, redraw] = useState({});
  const text = recall(key);
  const value = useMemo(() => parsed<Value>(text), [text]) ?? initial;
  const clear = (): void => {
    forget(key);
    redraw({});
  };
  const set = (change: Change<Value>): void => {
    const next = change instanceof Function ? change(parsed<Value>(recall(key)) ?? initial) : change;
    if (next === undefined || JSON.stringify(next) === JSON.stringify(initial)) {
      clear();
    } else {
      remember(key, JSON.stringify(next));
      redraw({});
    }
  };
  return [value, set, clear];
}
