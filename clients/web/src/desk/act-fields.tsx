// The fields of an act that are not picked on the map.

import type { VNode } from "preact";
import { Die } from "../parts/dice";
import { SideBadge } from "../parts/side-badge";
import type { Input, View } from "../protocol";
import { sideIndex } from "../teams";
import { type AtDesk, SPECTATOR, seatsOf, useDeskReply } from "./acts";

const FACES = [1, 2, 3, 4, 5, 6];
const STEPS_IN_SIGHT = 6;

interface Props {
  input: Input;
  value: unknown;
  onChange: (value: unknown) => void;
}

export function firstValueOf({ kind, items, min, optional, value }: Input): unknown {
  if (optional || value !== undefined) {
    return value;
  }
  return kind === "number" ? (min ?? 0) : items?.[0]?.id;
}

function Choice({ input: { text, items = [], optional }, value, onChange }: Props): VNode {
  return (
    <label class="field">
      <span>{text}</span>
      <select value={String(value ?? "")} onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}>
        {optional && <option value="">No choice</option>}
        {items.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
      <small class="hint">{items.find(({ id }) => id === value)?.hint}</small>
    </label>
  );
}

function Typed({ input: { kind, text, min, max, optional, value: present }, value, onChange }: Props): VNode {
  const read = (typed: string): unknown => (typed === "" ? undefined : kind === "number" ? Number(typed) : typed);
  return (
    <label class="field">
      <span>{text}</span>
      <input
        {...(kind === "number" ? { type: "number", min, max } : { maxLength: max, autocomplete: "off" })}
        required={!optional && present === undefined}
        value={String(value ?? "")}
        onInput={({ currentTarget }) => onChange(read(currentTarget.value))}
      />
    </label>
  );
}

/** For dice with too many faces to have a button for each. */
function TypedFaces({ input: { text, highest }, onChange }: Props): VNode {
  return (
    <label class="field">
      <span>{text}</span>
      <input
        required
        autocomplete="off"
        onInput={({ currentTarget }) => onChange(currentTarget.value.match(/\d+/g)?.map(Number))}
      />
      <small class="hint">In order, with spaces between them. Each is from 1 to {highest}.</small>
    </label>
  );
}

function Faces({ input: { text, max = Infinity }, value, onChange }: Props): VNode {
  const faces: number[] = Array.isArray(value) ? value : [];
  return (
    <fieldset class="faces">
      <legend>{text}</legend>
      <div class="buttons">
        {FACES.map((face) => (
          <button key={face} type="button" disabled={faces.length >= max} onClick={() => onChange([...faces, face])}>
            <Die score={face} />
          </button>
        ))}
        <button type="button" class="quiet" disabled={faces.length === 0} onClick={() => onChange(undefined)}>
          Clear
        </button>
      </div>
      <p role="status">{faces.length > 0 ? `In order: ${faces.join(", ")}` : "Press a face for each die."}</p>
    </fieldset>
  );
}

function Step(props: Props & AtDesk): VNode {
  const { input, value, onChange } = props;
  const reply = useDeskReply(props, { ask: "history" });
  return (
    <label class="field steps">
      <span>{input.text}</span>
      <select
        size={STEPS_IN_SIGHT}
        required
        value={String(value ?? "")}
        onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}
      >
        {reply?.type === "answer" &&
          reply.steps?.map(({ revision, text }) => (
            <option key={revision} value={revision} title={text}>
              {revision}. {text}
            </option>
          ))}
      </select>
    </label>
  );
}

export function InputField(props: Props): VNode {
  const { kind, highest } = props.input;
  const fields: Record<string, (props: Props) => VNode> = { choice: Choice, faces: highest ? TypedFaces : Faces };
  const Field = fields[kind] ?? Typed;
  return <Field {...props} />;
}

export function ActField(props: Props & AtDesk): VNode {
  return props.input.kind === "step" ? <Step {...props} /> : <InputField {...props} />;
}

interface AudienceProps {
  view: View;
  legend: string;
  audience: string[];
  onChange: (audience: string[]) => void;
}

export function AudienceField({ view, legend, audience, onChange }: AudienceProps): VNode {
  const everybody = audience.includes(SPECTATOR);
  const box = (role: string, name: string): VNode => (
    <label key={role}>
      <input
        type="checkbox"
        checked={everybody || audience.includes(role)}
        disabled={everybody && role !== SPECTATOR}
        onChange={() =>
          onChange(audience.includes(role) ? audience.filter((other) => other !== role) : [...audience, role])
        }
      />
      <SideBadge index={sideIndex(view, role)} />
      {name}
    </label>
  );
  return (
    <fieldset class="audience">
      <legend>{legend}</legend>
      {seatsOf(view).map(([role, { name }]) => box(role, name))}
      {box(SPECTATOR, "Everybody, spectators too")}
    </fieldset>
  );
}
