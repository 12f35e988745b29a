// The fields of a campaign's forms.
import type { VNode } from "preact";
import { viewerName } from "../desk/acts";
import { useKept } from "../parts/kept";
import type { CampaignView } from "../protocol";
import { commandersOf, routeInWords, sidesOf, type War } from "./war";

const LONGEST_TEXT = 1000;

/** Each a value and its words. */
export type Choices = [string, string][];

interface Props<Value> {
  label: string;
  /** In small type, after the label. */
  note?: string;
  value: Value;
  onChange: (value: Value) => void;
}

/**
 * The values of a form's fields, the way to change some, and the way to erase them. Only those that he has changed are
 * kept, so the rest follow `usual`.
 */
export function useForm<Values extends object>(
  name: string,
  usual: Values,
): [Values, (change: Partial<Values>) => void, () => void] {
  const [changed, keep, forget] = useKept<Partial<Values>>(name, {});
  return [{ ...usual, ...changed }, (change) => keep((before) => ({ ...before, ...change })), forget];
}

/** `none` is what choosing nothing is called. Unless it is `optional`, a form will not go with that. */
export function Select(props: Props<string> & { choices: Choices; none?: string; optional?: boolean }): VNode {
  const { label, note, value, choices, none, optional, onChange } = props;
  return (
    <label class="slot">
      <span>
        {label} {note && <small>{note}</small>}
      </span>
      <select required={!optional} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {none && <option value="">{none}</option>}
        {choices.map(([id, words]) => (
          <option key={id} value={id}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A short list is quicker under a thumb than a field for typing. */
export function Count({
  label,
  note,
  value,
  min = 0,
  max,
  onChange,
}: Props<number> & { min?: number; max: number }): VNode {
  const counts = Array.from({ length: Math.max(max, value) - min + 1 }, (_, index) => String(min + index));
  const choices = counts.map((count): [string, string] => [count, count]);
  return (
    <div class="count">
      <Select
        label={label}
        note={note}
        value={String(value)}
        choices={choices}
        onChange={(count) => onChange(Number(count))}
      />
    </div>
  );
}

export function Line({ label, value, required, onChange }: Props<string> & { required?: boolean }): VNode {
  return (
    <label class="slot">
      <span>{label}</span>
      <input required={required} value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

export function Prose({ label, value, optional, onChange }: Props<string> & { optional?: boolean }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <textarea
        rows={3}
        required={!optional}
        maxLength={LONGEST_TEXT}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Tick({ label, value, onChange }: Props<boolean>): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}

/** The server takes line breaks, but no tabs or other control characters. */
export function tidied(text: string): string {
  return text
    .replace(/[^\P{Cc}\n]/gu, " ")
    .replace(/\n\s*\n/g, "\n\n")
    .trim();
}

export function toggled(list: string[], item: string, on: boolean): string[] {
  return [...list.filter((each) => each !== item), ...(on ? [item] : [])];
}

export function submitting(work: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    work();
  };
}

export function placeChoices({ places }: CampaignView): Choices {
  return Object.entries(places)
    .map(([id, { name }]): [string, string] => [id, name])
    .sort(([, a], [, b]) => a.localeCompare(b));
}

/** The places, and then the routes. */
export function siteChoices(campaign: CampaignView): Choices {
  const routes = Object.keys(campaign.routes).map((id): [string, string] => [id, routeInWords(campaign, id)]);
  return [...placeChoices(campaign), ...routes.sort(([, a], [, b]) => a.localeCompare(b))];
}

export function sideChoices(campaign: CampaignView): Choices {
  return sidesOf(campaign).map(([role, { name }]) => [role, name]);
}

export function commanderChoices(view: War): Choices {
  return commandersOf(view).map((role) => [role, viewerName(view, role)]);
}
