// All that the browser knows of any ruleset by its name. One that is not here can be played, but has no hints or editor.
import type { BattleKit } from "../editor/battle/context";
import { BLANK_CAMPAIGN } from "../editor/campaign/campaign-file";
import type { ScenarioFile } from "../editor/file";
import campaignHints from "./campaign/hints.json";
import { BLANK_OPEN } from "./open/blank";
import { OPEN_KIT } from "./open/forms";
import openHints from "./open/hints.json";
import { BLANK_SKIRMISH } from "./skirmish/blank";
import { SKIRMISH_KIT } from "./skirmish/forms";
import skirmishHints from "./skirmish/hints.json";
import { BLANK_TUPARA } from "./tupara/blank";
import { TUPARA_KIT } from "./tupara/forms";
import tuparaHints from "./tupara/hints.json";

export interface Lesson {
  title: string;
  text: string;
  rule: string;
}

export interface Lessons {
  /** By the name of an option that is on, or `teams`. */
  forms?: Record<string, Lesson>;
  steps: Record<string, Lesson>;
  events: Record<string, Lesson>;
}

export interface Registered {
  /** In a list of his scenarios. */
  label: string;
  /** On the editor's first page. */
  offer: { name: string; hint: string };
  blank: ScenarioFile;
  /** Without one it is edited as a campaign. */
  kit?: BattleKit;
  lessons: Lessons;
}

export const REGISTERED: [Registered, ...Registered[]] = [
  {
    label: "Tupara",
    offer: { name: "A Tupara battle", hint: "Companies and taua, with hidden stands and works." },
    blank: BLANK_TUPARA,
    kit: TUPARA_KIT,
    lessons: tuparaHints,
  },
  {
    label: "Tapapa skirmish",
    offer: { name: "A Tapapa skirmish", hint: "Single men, hunting each other in fog." },
    blank: BLANK_SKIRMISH,
    kit: SKIRMISH_KIT,
    lessons: skirmishHints,
  },
  {
    label: "Open table",
    offer: { name: "An open table", hint: "Fog of war for any rules, and two to eight sides." },
    blank: BLANK_OPEN,
    kit: OPEN_KIT,
    lessons: openHints,
  },
  {
    label: "Campaign",
    offer: { name: "A campaign", hint: "A secret map war, for up to sixteen commanders." },
    blank: BLANK_CAMPAIGN,
    lessons: campaignHints,
  },
];

export const RULESETS = new Map(REGISTERED.map((entry) => [entry.blank.ruleset, entry]));
