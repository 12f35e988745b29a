// A record may come from anybody, so what it holds is checked against the schemas before it is drawn.
import type { ValidateFunction } from "ajv";

/** Beyond any table. A larger number could keep the page drawing for ever. */
const NUMBER_MAX = 130_000;
const WANTED: Record<string, string> = { object: "an object", array: "a list", string: "text", number: "a number" };

export class Damage extends Error {
  constructor(place: string, cause: string) {
    super(`The record is damaged: “${place}” ${cause}.`);
  }
}

/** `place` is where the value is in the record, or "" for the record itself. */
export function expectValid(validate: ValidateFunction, value: unknown, place: string): void {
  const error = validate(value) ? undefined : validate.errors?.[0];
  if (error) {
    const { missingProperty, type, limit } = error.params;
    const member = missingProperty ?? (limit && limit - 1); // the last of a list that is too short;
    const keys = [...error.instancePath.split("/").slice(1), ...(member === undefined ? [] : [member])];
    const path = keys.map((key) => (/^\d+$/.test(key) ? `[${key}]` : `.${key}`)).join("");
    throw new Damage(`${place}${path}`.replace(/^\./, ""), type ? `must be ${WANTED[type] ?? type}` : "is missing");
  }
}

/** For the parts of a view whose size decides how much there is to draw. */
export function expectModest(value: unknown, place: string): void {
  if (typeof value === "number" && Math.abs(value) > NUMBER_MAX) {
    throw new Damage(place, "is too large");
  }
  for (const [key, member] of Object.entries(typeof value === "object" ? (value ?? {}) : {})) {
    expectModest(member, `${place}.${key}`);
  }
}
