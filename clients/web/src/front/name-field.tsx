import type { VNode } from "preact";
import { remember } from "../saved";

const LONGEST_NAME = 40;

export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }): VNode {
  const change = (typed: string): void => {
    remember("name", typed);
    onChange(typed);
  };
  return (
    <label class="field">
      <span>Your name</span>
      <input
        name="name"
        autocomplete="nickname"
        required
        pattern=".*\S.*"
        maxLength={LONGEST_NAME}
        value={name}
        onInput={(event) => change(event.currentTarget.value)}
      />
    </label>
  );
}
