import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

/** A small Tupara battle whose rules leave nothing to the dice. */
export const AMBUSH = {
  scenario: JSON.parse(readFileSync(new URL("ambush.json", import.meta.url), "utf8")),
  options: {},
};

/** Takes people from their briefings to the first British initiative. */
export async function deploy(people) {
  await Promise.all(people.map((person) => person.press("To the table")));
  await people[0].press("Ready");
  // The news takes the buttons away while it is told, and a tap just then would miss.
  await expect(people[1].page.getByText("British: ready.").first()).toBeAttached();
  await people[1].isAsked("deploy");
  await people[1].press("Ready");
  await people[0].isAsked("act");
}
