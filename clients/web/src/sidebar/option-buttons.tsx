import type { VNode } from "preact";
import { isTouch, pressedByTouch } from "../gesture";
import { type Draft, draftOf, sameOption } from "../orders/draft";
import type { Orders } from "../orders/orders";
import type { Option } from "../protocol";
import { classes } from "../words";

interface PreviewingProps {
  orders: Orders;
  /** What a press would make of the draft. */
  outcome: Draft;
  label: string;
  /** Shown only while it is pointed at. */
  hint?: string;
  /** Shown on the button. */
  caption?: string;
  strong?: boolean;
  pressed?: boolean;
  onPress: (byTouch: boolean) => void;
}

/** A button that shows what it would do while it is pointed at or has the focus. */
export function PreviewingButton(props: PreviewingProps): VNode {
  const { orders, outcome, label, hint, caption, strong, pressed, onPress } = props;
  const enter = (): void => orders.consider(outcome, hint);
  const leave = (): void => orders.consider();
  return (
    <button
      type="button"
      class={classes(strong && "primary")}
      aria-description={hint}
      aria-pressed={pressed}
      disabled={!orders.ready}
      onPointerEnter={(event) => isTouch(event) || enter()}
      onPointerLeave={leave}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && enter()}
      onBlur={leave}
      onClick={() => onPress(pressedByTouch())}
    >
      {label}
      {caption && <small>{caption}</small>}
    </button>
  );
}

interface Props {
  orders: Orders;
  options: Option[];
}

function Buttons({ orders, options }: Props): VNode {
  const begun = orders.state.draft?.option;
  return (
    <div class="buttons">
      {options.map((option, index) => (
        <PreviewingButton
          key={`${index} ${option.label}`}
          orders={orders}
          outcome={draftOf(option)}
          label={option.label}
          hint={option.hint}
          strong={option.primary && !option.inputs?.length}
          pressed={option.current || (begun && sameOption(begun, option)) || undefined}
          onPress={(byTouch) => orders.choose(option, byTouch)}
        />
      ))}
    </div>
  );
}

function Group({ orders, options, name }: Props & { name: string }): VNode {
  const current = options.filter((option) => option.current).map(({ label }) => label);
  return (
    <details class="group">
      <summary>
        {name}
        {current.length > 0 && <i>: {current.join(", ")}</i>}
      </summary>
      <Buttons orders={orders} options={options} />
    </details>
  );
}

export function OptionButtons({ orders, options }: Props): VNode | null {
  const names = [...new Set(options.flatMap(({ group }) => group ?? []))];
  const inGroup = (name?: string): Option[] => options.filter(({ group }) => group === name);
  return options.length === 0 ? null : (
    <div class="options">
      <Buttons orders={orders} options={inGroup(undefined)} />
      {names.map((name) => (
        <Group key={name} orders={orders} options={inGroup(name)} name={name} />
      ))}
    </div>
  );
}
