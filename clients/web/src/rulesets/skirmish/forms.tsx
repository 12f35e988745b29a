// The controls that only a Tapapa scenario has.

import type { VNode } from "preact";
import { CommandField } from "../../editor/battle/command-field";
import { type BattleKit, type SideProps, surveyOf } from "../../editor/battle/context";
import { TokenIcon } from "../../editor/battle/token-icon";
import { useEditor } from "../../editor/editor";
import { Amount, type Choices, Pick, ProblemsOf, Several, Switch, Text } from "../../editor/fields";
import { unusedOf } from "../../editor/file";
import { Fold } from "../../editor/fold";
import { featureThings } from "../../editor/ground/features";
import { rulesOf } from "../../editor/papers/house-rules";
import { AddButton, DeleteButton, Part, PenButton } from "../../editor/parts";
import { type Path, valueAt, withValue } from "../../editor/paths";
import type { Man, RulesetEntry, Scenario } from "../../protocol";
import { capitalised } from "../../words";
import { COUNTER_PEN, horseCount, horsesPen, placePen, SKIRMISH_PENS, skirmishLayout, withHorses } from "./table";

const MOST_HORSES = 8;

type Armoury = Record<"classes" | "guns" | "weapons", Choices<string>>;

/** What the rules tables offer, with the scenario's own additions. Fists and gun butts need no carrying. */
function armouryOf(file: Scenario, ruleset: RulesetEntry): Armoury {
  const rules = rulesOf(file, ruleset);
  const entries = (table: string): [string, unknown][] => Object.entries(valueAt(rules, [table]) ?? {});
  const choices = (table: string): Choices<string> =>
    entries(table).map(([key, entry]) => [key, capitalised(String(valueAt(entry, ["name"]) ?? key))]);
  const makeshift = ["fists", ...entries("guns").map(([, gun]) => valueAt(gun, ["as_club"]))];
  return {
    classes: choices("classes"),
    guns: choices("guns"),
    weapons: choices("weapons").filter(([key]) => !makeshift.includes(key)),
  };
}

function ManLine({ man, side, armoury }: { man: Man; side: number; armoury: Armoury }): VNode {
  const words = (choices: Choices<string>, keys: string[] = []): string[] =>
    keys.map((key) => choices.find(([value]) => value === key)?.[1] ?? key);
  const arms = [...words(armoury.guns, man.guns), ...words(armoury.weapons, man.weapons)];
  return (
    <>
      <TokenIcon kind="figure" label={man.label ?? man.name?.slice(0, 2)} side={side} tags={man.at ? [] : ["hidden"]} />
      <span>
        <b>{man.name}</b>
        <small>
          {[...words(armoury.classes, [man.class]), ...arms, ...(man.command ? [`command ${man.command}`] : [])].join(
            ", ",
          )}
        </small>
      </span>
    </>
  );
}

function ManFields({ man, path, armoury }: { man: Man; path: Path; armoury: Armoury }): VNode {
  return (
    <>
      <Text path={[...path, "name"]} label="Name" needed />
      <Text path={[...path, "label"]} label="Letters on his figure" />
      <Pick path={[...path, "class"]} label="Class" choices={armoury.classes} />
      <Several path={[...path, "guns"]} label="Guns" choices={armoury.guns} />
      <Several path={[...path, "weapons"]} label="Weapons" choices={armoury.weapons} />
      <Switch path={[...path, "mystic"]} label="A mystic" hint="He steadies the men near him." />
      <CommandField path={path} />
      <p class="buttons">
        <PenButton pen={placePen("Start him revealed, on the map", path, ["at"])} />
        {man.at && <DeleteButton path={[...path, "at"]}>Hide him in the fog</DeleteButton>}
        <DeleteButton path={path} />
      </p>
    </>
  );
}

function SkirmishSide(props: SideProps): VNode {
  const { side, index, ruleset } = props;
  const { file } = useEditor<Scenario>();
  const { men = [] } = side;
  const list = ["sides", index, "men"];
  const armoury = armouryOf(file, ruleset);
  const { class: rank = "warrior", guns, weapons } = men.at(-1) ?? {};
  const names = file.sides.flatMap((each) => each.men ?? []).map(({ name }) => name);
  return (
    <>
      <Part title="Men" hint="They start hidden in the fog or on guard, unless you stand them on the map.">
        <div class="muster-roll">
          {men.map((man, item) => (
            <Fold key={item} path={[...list, item]} summary={<ManLine man={man} side={index} armoury={armoury} />}>
              <ManFields man={man} path={[...list, item]} armoury={armoury} />
            </Fold>
          ))}
        </div>
        <ProblemsOf path={list} />
        <p class="buttons">
          <AddButton list={list} item={{ name: unusedOf("New man", names), class: rank, guns, weapons }}>
            Add a man
          </AddButton>
        </p>
      </Part>
      <Part title="Camp and horses" hint="Pitch both sides’ camps, or leave both to the players.">
        <Amount
          path={["sides", index, "horses"]}
          label="Horses"
          min={0}
          max={MOST_HORSES}
          value={horseCount(side)}
          write={(count) => withHorses(file, props, count)}
        />
        <ProblemsOf path={["sides", index, "camp"]} />
        <p class="buttons">
          <PenButton pen={placePen("Pitch the camp", ["sides", index, "camp"])} />
          {horseCount(side) > 0 && <PenButton pen={horsesPen(props)} />}
        </p>
      </Part>
    </>
  );
}

function SkirmishGround(): VNode {
  const { file } = useEditor<Scenario>();
  return (
    <Part title="Left to the players">
      <Switch
        path={["terrain"]}
        label="They lay out the terrain"
        hint="Then you draw none."
        value={file.terrain === undefined}
        write={(theirs) => withValue(file, ["terrain"], theirs ? undefined : [])}
      />
      <p class="hint">They also place the fog counters, after any that you put down.</p>
      <div class="palette of-troops">
        <PenButton pen={COUNTER_PEN} swatch={<TokenIcon kind="counter" />} />
      </div>
    </Part>
  );
}

function SkirmishTerms({ ruleset }: { ruleset: RulesetEntry }): VNode {
  const rounds = ruleset.options.find(({ key }) => key === "rounds");
  return (
    <Part
      title="Victory"
      hint="Taking the enemy’s camp wins at once. Otherwise the side that has caused more casualties wins after the last round."
    >
      <Amount
        path={["options", "rounds"]}
        label="Rounds"
        min={rounds?.min}
        max={rounds?.max}
        usual={Number(rounds?.default)}
      />
    </Part>
  );
}

export const SKIRMISH_KIT: BattleKit = {
  pens: () => SKIRMISH_PENS,
  ground: (file, ruleset) => featureThings(file, surveyOf(file, ruleset)),
  layout: skirmishLayout,
  countries: { bush: "Hillocks and bush" },
  Side: SkirmishSide,
  Terms: SkirmishTerms,
  Ground: SkirmishGround,
};
