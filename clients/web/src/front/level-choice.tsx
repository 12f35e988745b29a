// How strongly the computer plays.
import type { VNode } from "preact";
import type { NewGame } from "../protocol";
import { recall, remember, savedSeats } from "../saved";
import { Choice } from "./choice";

export type Level = NonNullable<NewGame["level"]>;

const LEVELS: { level: Level; label: string; hint: string }[] = [
  { level: "gentle", label: "Gentle", hint: "Makes a beginner’s mistakes. Best for a first game." },
  { level: "keen", label: "Keen", hint: "Plays to win, one move at a time." },
  { level: "expert", label: "Expert", hint: "Works out where you hide. At its best with Quick start off." },
];

/** The one that he last played, or gentle if he has never had a game. */
export function usualLevel(): Level {
  const last = LEVELS.find(({ level }) => level === recall("level"));
  return last?.level ?? (savedSeats().length > 0 ? "keen" : "gentle");
}

export function rememberLevel(level: Level): void {
  remember("level", level);
}

export function LevelChoice({ chosen, onChange }: { chosen: Level; onChange: (level: Level) => void }): VNode {
  return (
    <fieldset>
      <legend>The computer’s level</legend>
      {LEVELS.map(({ level, label, hint }) => (
        <Choice
          key={level}
          group="level"
          label={label}
          hint={hint}
          chosen={level === chosen}
          onChoose={() => onChange(level)}
        />
      ))}
    </fieldset>
  );
}
