// The ruleset's options, as the file sets them.
import type { VNode } from "preact";
import type { GameOption } from "../../protocol";
import { Amount, Pick, ProblemsOf, Switch } from "../fields";
import { Part } from "../parts";

function OptionField({ option: { key, label, hint, choices, min, max, ...option } }: { option: GameOption }): VNode {
  const field = { path: ["options", key], label, hint };
  const usual = option.default;
  if (choices) {
    return <Pick {...field} usual={usual} choices={choices.map((choice) => [choice.value, choice.label])} />;
  }
  return typeof usual === "boolean" ? (
    <Switch {...field} usual={usual} />
  ) : (
    <Amount {...field} usual={Number(usual)} min={min} max={max} />
  );
}

export function Options({ options }: { options: GameOption[] }): VNode {
  return (
    <Part title="Options" hint="Whoever starts a game can change these.">
      {options.map((option) => (
        <OptionField key={option.key} option={option} />
      ))}
      <ProblemsOf path={["options"]} />
    </Part>
  );
}
