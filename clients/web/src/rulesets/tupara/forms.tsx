// The controls that only a Tupara scenario has.
import type { VNode } from "preact";
import { type BattleKit, type SideProps, sideChoices } from "../../editor/battle/context";
import { zonePen } from "../../editor/battle/layout";
import { TokenIcon } from "../../editor/battle/token-icon";
import { useEditor } from "../../editor/editor";
import { Amount, type Choices, Pick, ProblemsOf, Several, Switch, Text } from "../../editor/fields";
import { Fold } from "../../editor/fold";
import { AddButton, DeleteButton, Part, PenButton, ThingList } from "../../editor/parts";
import { isWithin, type Path, withValue } from "../../editor/paths";
import type { Scenario, Side, Unit, Works } from "../../protocol";
import { capitalised, counted, wordFor } from "../../words";
import {
  isObjective,
  OBJECTIVE_PEN,
  standsOf,
  tuparaGround,
  tuparaLayout,
  tuparaPens,
  withObjective,
  worksPen,
} from "./table";
import { FACINGS, standCount } from "./troops";
import { Units, ZoneField } from "./units";

const WORKS: Works["type"][] = ["rifle_pit", "trench", "bunker"];
const WARES = [...WORKS, "sniper", "dummy"];

/** Rule 10 gives snipers to Māori. */
function usualWares({ units = [] }: Side): string[] {
  const isMaori = (unit: Unit): boolean => standsOf(unit).some(({ type = unit.type }) => type === "maori");
  return WARES.filter((ware) => ware !== "sniper" || units.some(isMaori));
}

function named(keys: string[]): Choices<string> {
  return keys.map((key) => [key, capitalised(wordFor(key))]);
}

function WorksFields({ path }: { path: Path }): VNode {
  return (
    <>
      <Pick path={[...path, "type"]} label="Kind" choices={named(WORKS)} />
      <Switch path={[...path, "open"]} label="Never camouflaged" />
    </>
  );
}

function SideWorks({ side, index }: SideProps): VNode {
  const { selection } = useEditor<Scenario>();
  const list = ["sides", index, "works"];
  const loose = [...(side.works ?? []).entries()].filter(([, { at }]) => at === undefined);
  return (
    <Part title="Works" hint="Dig them on the map, or leave some for the player to site.">
      <div class="palette of-troops">
        {WORKS.map((type) => (
          <PenButton
            key={type}
            pen={worksPen(index, type)}
            swatch={<TokenIcon kind="works" type={type} depth={type === "rifle_pit" ? 1 : 0.55} side={index} />}
          />
        ))}
      </div>
      <ThingList things={selection.things.filter(({ path }) => isWithin(path, list))} />
      {loose.map(([item, { type, count = 1 }]) => (
        <Fold key={item} path={[...list, item]} summary={`${count} × ${wordFor(type)}, sited by the player`}>
          <WorksFields path={[...list, item]} />
          <Amount path={[...list, item, "count"]} label="How many" min={1} usual={1} />
          <ZoneField side={side} path={[...list, item]} />
          <Pick path={[...list, item, "facing"]} label="Faces" choices={FACINGS} usual={side.facing ?? 0} />
          <p class="buttons">
            <DeleteButton path={[...list, item]} />
          </p>
        </Fold>
      ))}
      <p class="buttons">
        <AddButton list={list} item={{ type: "rifle_pit", count: 2 }}>
          Add works for the player to site
        </AddButton>
      </p>
    </Part>
  );
}

function TuparaSide(props: SideProps): VNode {
  const { selection } = useEditor<Scenario>();
  const path = ["sides", props.index];
  return (
    <>
      <Units {...props} />
      <Part title="Deployment">
        <Switch
          path={[...path, "hidden"]}
          label="The side starts hidden"
          hint="Wherever it has cover. Its works there are camouflaged."
        />
        <Pick path={[...path, "facing"]} label="It faces" choices={FACINGS} usual={0} />
        <ThingList things={selection.things.filter((thing) => isWithin(thing.path, [...path, "zones"]))} />
        <ProblemsOf path={[...path, "zones"]} />
        <p class="buttons">
          <PenButton pen={zonePen(props.index)} />
        </p>
      </Part>
      <SideWorks {...props} />
      <Part title="The player’s purse">
        <Amount path={[...path, "points"]} label="Points to spend while deploying" min={0} step="any" blank="none" />
        {(props.side.points ?? props.side.buy) !== undefined && (
          <Several path={[...path, "buy"]} label="He may buy" choices={named(WARES)} usual={usualWares(props.side)} />
        )}
        <Amount path={[...path, "dummies"]} label="Extra dummies" hint="With the Ghosts option." min={0} blank="none" />
      </Part>
    </>
  );
}

function TuparaTerms(): VNode {
  const { file, selection } = useEditor<Scenario>();
  const sides = sideChoices(file);
  const objectives = selection.things.filter(({ path }) => path[0] === "terrain" && isObjective(file, Number(path[1])));
  return (
    <>
      <Part title="The attack" hint="The attacker wins by holding the objectives.">
        <Pick path={["attacker"]} label="Attacker" choices={sides} />
        <Pick path={["first"]} label="First to move" choices={[[undefined, "The attacker"], ...sides]} />
        <ThingList things={objectives} />
        <ProblemsOf path={["victory", "objectives"]} within />
        <p class="buttons">
          <PenButton pen={OBJECTIVE_PEN} />
        </p>
        {(objectives.length > 1 || file.victory?.needed !== undefined) && (
          <Amount path={["victory", "needed"]} label="He must hold" min={1} max={objectives.length} blank="all" />
        )}
      </Part>
      <Part title="Losses" hint="A side is beaten when it has lost this many fighting stands.">
        {file.sides.map(({ role, name, units = [] }) => (
          <Amount
            key={role}
            path={["victory", "losses", role]}
            label={name}
            hint={`It has ${counted(
              units.reduce((sum, unit) => sum + standCount(unit), 0),
              "stand",
            )} of all kinds.`}
            min={1}
            blank="all"
          />
        ))}
      </Part>
      <Part
        title="Secret limits"
        hint="A side is also beaten when it has lost this many. Its enemy is not told the number."
      >
        <div class="sealed settings">
          {file.sides.map(({ role, name }, index) => (
            <Amount
              key={role}
              path={["sides", index, "breaks_at"]}
              label={`${name}: secret limit`}
              min={1}
              blank="none"
            />
          ))}
        </div>
      </Part>
      <Part title="The clock">
        <div class="side-by-side">
          <Text path={["clock", "start"]} label="Starts at" time needed />
          <Text path={["clock", "end"]} label="Ends at" time needed />
        </div>
        <Pick
          path={["victory", "at_time"]}
          label="Winner when it runs out"
          choices={[...sides, ["draw", "Nobody: a draw"]]}
        />
      </Part>
    </>
  );
}

/** The controls of whatever is picked on the map, beyond those that all terrain has. */
function TuparaThing({ path }: { path: Path }): VNode | null {
  const { file } = useEditor<Scenario>();
  const [top, index, list] = path;
  const facing = (
    <Pick path={[...path, "facing"]} label="Faces" choices={FACINGS} usual={file.sides[Number(index)]?.facing ?? 0} />
  );
  if (top === "terrain") {
    const feature = Number(index);
    const write = (wanted: boolean): Scenario => withObjective(file, feature, wanted);
    return file.terrain?.[feature]?.outline ? (
      <Switch path={[...path, "id"]} label="An objective" value={isObjective(file, feature)} write={write} />
    ) : null;
  }
  if (list === "zones") {
    return <Text path={[...path, "name"]} label="Name on the map" />;
  }
  if (path.at(-1) === "arrives") {
    return <Text path={[...path, "time"]} label="Arrives at" time needed />;
  }
  return (
    <>
      {facing}
      {list === "works" && <WorksFields path={path} />}
    </>
  );
}

/** Whatever new ground marks out becomes the objective. */
function withMarkedObjectives(file: Scenario): Scenario {
  const objectives = file.terrain?.flatMap(({ id, outline }) => (id !== undefined && outline ? [id] : []));
  return withValue(withValue(file, ["victory", "objectives"], objectives), ["victory", "needed"], undefined);
}

export const TUPARA_KIT: BattleKit = {
  pens: tuparaPens,
  ground: tuparaGround,
  layout: tuparaLayout,
  countries: {
    pa: "A pā",
    settlement: "A settlement",
    redoubt: "A redoubt",
    ford: "A ford",
    bush: "Deep bush",
    road: "A road",
  },
  afterNewGround: withMarkedObjectives,
  shades: true,
  Side: TuparaSide,
  Terms: TuparaTerms,
  Picked: TuparaThing,
};
