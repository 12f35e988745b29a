// The inputs of an option that are typed, as one form.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { firstValueOf, InputField } from "../desk/act-fields";
import { type Draft, settled } from "../orders/draft";
import type { Orders } from "../orders/orders";
import { useKept } from "../parts/kept";
import type { Input } from "../protocol";

const USUAL_DICE = ["d6", "2d6", "3d6", "d4", "d8", "d10", "d12", "d20", "d100"];

export function isTyped(input?: Input): boolean {
  return input?.kind === "text" || input?.kind === "number";
}

/** From the input in hand, up to the next that is picked on the map. */
function formOf({ option: { inputs = [] }, step }: Draft): Input[] {
  const end = inputs.findIndex((input, index) => index > step && !isTyped(input) && input.kind !== "choice");
  return inputs.slice(step, end < 0 ? undefined : end);
}

export function TypedInputs({ orders, draft }: { orders: Orders; draft: Draft }): VNode {
  const inputs = formOf(draft);
  const form = useRef<HTMLFormElement>(null);
  // An emptied field is null, since JSON has no undefined.
  const [typed, setTyped, clear] = useKept<Record<string, unknown>>(
    `typed.${JSON.stringify(draft.option.command)}`,
    {},
  );
  const shown = (input: Input): unknown => (input.field in typed ? typed[input.field] : firstValueOf(input));
  // An emptied text must be sent, or what it held would stay.
  const given = (input: Input): unknown => shown(input) ?? (input.kind === "text" && input.value ? "" : undefined);
  const finish = async (instead: Record<string, unknown> = {}): Promise<void> => {
    const filled = inputs.reduce((so, input) => settled(so, instead[input.field] ?? given(input)), draft);
    if (await orders.advance(filled, false)) {
      clear();
    }
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    void finish();
  };
  const rolls = inputs.some(({ field }) => field === "dice");
  useLayoutEffect(() => {
    // A phone's keyboard would cover the usual dice.
    if (!rolls || matchMedia("(pointer: fine)").matches) {
      form.current?.querySelector("input")?.select();
      form.current?.querySelector("input")?.focus();
    }
  }, []);
  return (
    <form ref={form} class="draft typed" onSubmit={submit} onKeyDown={({ key }) => key === "Escape" && orders.back()}>
      {rolls && (
        <div class="buttons usual-dice">
          {USUAL_DICE.map((dice) => (
            <button key={dice} type="button" disabled={!orders.ready} onClick={() => finish({ dice })}>
              {dice}
            </button>
          ))}
        </div>
      )}
      {inputs.map((input) => (
        <InputField
          key={input.field}
          input={input}
          value={shown(input)}
          onChange={(value) => setTyped((before) => ({ ...before, [input.field]: value ?? null }))}
        />
      ))}
      <div class="buttons">
        <button type="submit" class="primary" disabled={!orders.ready}>
          {rolls ? "Roll" : draft.step + inputs.length < (draft.option.inputs?.length ?? 0) ? "Next" : "Done"}
        </button>
        <button type="button" onClick={() => orders.back()}>
          Cancel
        </button>
      </div>
      <p class="hint">{draft.option.hint}</p>
    </form>
  );
}
