// Choosing the side to edit, and adding or deleting one where the ruleset takes more than two.
import type { VNode } from "preact";
import { SideBadge } from "../../parts/side-badge";
import type { RulesetEntry, Scenario, Side } from "../../protocol";
import { isFreeform } from "../../rulesets/freeform";
import { counted } from "../../words";
import { useEditor } from "../editor";
import { ProblemsOf, Text } from "../fields";
import { slugOf } from "../file";
import { AddButton, DeleteButton } from "../parts";
import type { BattleKit } from "./context";

const FEWEST = 2;
/** After the colours that they are drawn in. */
const NAMES = ["Red", "Blue", "Green", "Amber", "Violet", "Teal", "Rose", "Black"];

export function newSide({ sides }: Scenario, given?: string): Side {
  const unused = [...NAMES.slice(sides.length), ...NAMES].find((each) => sides.every(({ name }) => name !== each));
  const name = given ?? unused ?? "Another";
  const taken = ["umpire", "spectator", "draw", ...sides.map(({ role }) => role)];
  // A seat's role is its side's with a number after it, so a side's own must not end in one.
  return { role: slugOf(name.replace(/\d/g, "").slice(0, 16), "side", taken).replace(/-(\d+)$/, "$1"), name };
}

export function ForcesPaper({ ruleset, kit }: { ruleset: RulesetEntry; kit: BattleKit }): VNode {
  const editor = useEditor<Scenario>();
  const { file, checker } = editor;
  const { mostSides = FEWEST } = kit;
  const [member, sought] = editor.state.sought ?? [];
  const index = member === "sides" && typeof sought === "number" ? Math.min(sought, file.sides.length - 1) : 0;
  const side = file.sides[index];
  const strengthOf = ({ role, pieces }: Side): string => {
    const points = checker.state.checked?.points?.[role];
    return isFreeform(ruleset.name)
      ? counted(pieces?.length ?? 0, "piece")
      : points === undefined
        ? "–"
        : counted(points, "point");
  };
  return (
    <>
      <p class="two-sides">
        {file.sides.map((each, place) => (
          <button
            key={place}
            type="button"
            aria-pressed={place === index}
            onClick={() => editor.seek(["sides", place])}
          >
            <b>
              <SideBadge index={place} />
              {each.name}
            </b>
            <small>{strengthOf(each)}</small>
          </button>
        ))}
      </p>
      <ProblemsOf path={["sides"]} />
      {mostSides > FEWEST && (
        <p class="buttons">
          {file.sides.length < mostSides && (
            <AddButton list={["sides"]} item={newSide(file)}>
              Add a side
            </AddButton>
          )}
          {file.sides.length > FEWEST && <DeleteButton path={["sides", index]}>Delete {side?.name}</DeleteButton>}
        </p>
      )}
      <Text key={`name ${index}`} path={["sides", index, "name"]} label="The side’s name" needed />
      {side && <kit.Side key={index} side={side} index={index} ruleset={ruleset} />}
    </>
  );
}
