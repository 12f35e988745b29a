import type { VNode } from "preact";
import { DOUBLE_BLIND, OWN_EYES } from "../blindness";
import type { GameOption, OptionValues } from "../protocol";
import { Choice } from "./choice";

type Value = GameOption["default"];

interface ControlProps {
  option: GameOption;
  value: Value;
  onChange: (value: Value) => void;
}

function Control({ option: { choices, min, max }, value, onChange }: ControlProps): VNode {
  if (choices) {
    return (
      <select onChange={(event) => onChange(choices[event.currentTarget.selectedIndex]?.value ?? value)}>
        {choices.map((choice) => (
          <option key={choice.label} selected={choice.value === value}>
            {choice.label}
          </option>
        ))}
      </select>
    );
  }
  if (typeof value === "boolean") {
    return <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />;
  }
  return (
    <input
      type="number"
      required
      min={min}
      max={max}
      defaultValue={value}
      onInput={(event) => onChange(Number(event.currentTarget.value))}
    />
  );
}

interface Props {
  options: GameOption[];
  values: OptionValues;
  /** It is given only what was changed, so that the other options go on following their defaults. */
  onChange: (change: OptionValues) => void;
}

function Fields({ options, values, onChange }: Props): VNode {
  return (
    <>
      {options.map((option) => (
        // biome-ignore lint/a11y/noLabelWithoutControl: Control is the control.
        <label key={option.key} class="game-option">
          <span>
            {option.label}
            {option.hint && <small>{option.hint}</small>}
          </span>
          <Control
            option={option}
            value={values[option.key] ?? option.default}
            onChange={(value) => onChange({ [option.key]: value })}
          />
        </label>
      ))}
    </>
  );
}

const FORMS = [
  {
    blind: false,
    label: "As on the table",
    hint: "Hidden troops stay secret. All others are shown to both sides, wherever they stand.",
  },
  { blind: true, label: "Double-blind", hint: "You are shown an enemy only while your own troops can see it." },
];

export function isOn(options: GameOption[], values: OptionValues, key: string): boolean {
  return (values[key] ?? options.find((option) => option.key === key)?.default) === true;
}

function FormChoice({ options, values, onChange }: Props): VNode {
  return (
    <fieldset>
      <legend>What you see</legend>
      {FORMS.map(({ blind, label, hint }) => (
        <Choice
          key={label}
          group="form"
          label={label}
          hint={hint}
          chosen={blind === isOn(options, values, DOUBLE_BLIND)}
          onChoose={() => onChange({ [DOUBLE_BLIND]: blind })}
        />
      ))}
    </fieldset>
  );
}

/** Only team-mates in a double-blind game have anything to keep from each other. */
function offersOwnEyes(options: GameOption[], values: OptionValues, teams: boolean): boolean {
  return teams && isOn(options, values, DOUBLE_BLIND);
}

/** What he chose, less what a later choice has taken off the form. */
export function optionsInForce(options: GameOption[], values: OptionValues, teams: boolean): OptionValues {
  const lapsed = isOn(options, values, OWN_EYES) && !offersOwnEyes(options, values, teams);
  return lapsed ? { ...values, [OWN_EYES]: false } : values;
}

/** Whether the sides move in turn matters only when they move their own pieces. */
function isIdle({ options, values }: Props, key: string): boolean {
  return key === "play" && (values.way ?? options.find((option) => option.key === "way")?.default) !== "move";
}

/** `teams` is whether a side may have several players. */
export function GameOptions({ teams, ...props }: Props & { teams: boolean }): VNode {
  const { options, values } = props;
  const others = options.filter(({ key }) => key !== DOUBLE_BLIND && key !== OWN_EYES && !isIdle(props, key));
  const advanced = others.filter((option) => option.advanced);
  return (
    <div class="game-options">
      {options.some(({ key }) => key === DOUBLE_BLIND) && <FormChoice {...props} />}
      {offersOwnEyes(options, values, teams) && (
        <Fields {...props} options={options.filter(({ key }) => key === OWN_EYES)} />
      )}
      <Fields {...props} options={others.filter((option) => !option.advanced)} />
      {advanced.length > 0 && (
        <details>
          <summary>House rules</summary>
          <Fields {...props} options={advanced} />
        </details>
      )}
    </div>
  );
}
