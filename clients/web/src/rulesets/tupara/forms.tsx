// The controls that only a Tupara scenario has.
import type { VNode } from "preact";
import { type BattleKit, type SideProps, sideChoices } from "../../editor/battle/context";
import { zonePen } from "../../editor/battle/layout";
import { PlacesField } from "../../editor/battle/places";
import { OBJECTIVES, placesAt, TERMS, withPlace, withPlaces } from "../../editor/battle/terms";
import { TermsPart, WinnerAtTime } from "../../editor/battle/terms-part";
import { TokenIcon } from "../../editor/battle/token-icon";
import { useEditor } from "../../editor/editor";
import { Amount, type Choices, Pick, ProblemsOf, Several, Switch, Text } from "../../editor/fields";
import { Fold } from "../../editor/fold";
import { AddButton, DeleteButton, Part, PenButton, ThingList } from "../../editor/parts";
import { isWithin, type Path, withValue } from "../../editor/paths";
import type { RulesetEntry, Scenario, Side, Works } from "../../protocol";
import { counted } from "../../words";
import { withStartingForces } from "./blank";
import { isLaid, tuparaGround, tuparaLayout, tuparaPens, worksName, worksPen } from "./table";
import { FACINGS, standCount, type Troops, troopsOf, typesIn } from "./troops";
import { ArrivalFields, Units, ZoneField } from "./units";

const WORKS: Works["type"][] = ["rifle_pit", "trench", "bunker", "minefield", "wire"];
const WARES = [...WORKS, "sniper", "dummy"];
const WORKS_DEPTHS: Record<string, number> = { rifle_pit: 1, trench: 0.55, bunker: 0.55 };

function usualWares({ units = [] }: Side, troops: Troops): string[] {
  const hasSnipers = units.flatMap(typesIn).some((type) => troops.get(type)?.has_snipers);
  return WARES.filter((ware) => !isLaid(ware) && (ware !== "sniper" || hasSnipers));
}

function named(keys: string[]): Choices<string> {
  return keys.map((key) => [key, worksName(key)]);
}

function WorksFields({ path }: { path: Path }): VNode {
  return (
    <>
      <Pick path={[...path, "type"]} label="Kind" choices={named(WORKS)} />
      <Switch path={[...path, "open"]} label="In plain view from the start" />
    </>
  );
}

function SideWorks({ side, index }: SideProps): VNode {
  const { selection } = useEditor<Scenario>();
  const list = ["sides", index, "works"];
  const loose = [...(side.works ?? []).entries()].filter(([, { at }]) => at === undefined);
  return (
    <Part title="Works, mines and wire" hint="Put them on the map, or leave some for the player to site.">
      <div class="palette of-troops">
        {WORKS.map((type) => (
          <PenButton
            key={type}
            pen={worksPen(index, type)}
            swatch={<TokenIcon kind="works" type={type} depth={WORKS_DEPTHS[type] ?? 0.4} side={index} />}
          />
        ))}
      </div>
      <ThingList things={selection.things.filter(({ path }) => isWithin(path, list))} />
      {loose.map(([item, { type, count = 1 }]) => (
        <Fold
          key={item}
          path={[...list, item]}
          summary={`${count} × ${worksName(type).toLowerCase()}, sited by the player`}
        >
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
  const { selection, file } = useEditor<Scenario>();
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
          <Several
            path={[...path, "buy"]}
            label="It may buy"
            choices={named(WARES)}
            usual={usualWares(props.side, troopsOf(file, props.ruleset))}
          />
        )}
        <Amount path={[...path, "dummies"]} label="Extra dummies" hint="With the Ghosts option." min={0} blank="none" />
      </Part>
    </>
  );
}

/** The objectives that were the attacker's stay his, as a term. With no defender, neither wins just by waiting. */
function withNoAttacker(file: Scenario): Scenario {
  const { attacker: side, ...rest } = file;
  const { objectives: hold = [], needed, ...victory } = file.victory ?? {};
  const terms = [...(victory.terms ?? []), ...(hold.length > 0 ? [{ side, hold, needed }] : [])];
  const favoursOne = file.sides.some(({ role }) => role === victory.at_time);
  return withValue({ ...rest, victory: { ...victory, ...(favoursOne && { at_time: "draw" }) } }, TERMS, terms);
}

function TheAttack({ ruleset }: { ruleset: RulesetEntry }): VNode {
  const { file } = useEditor<Scenario>();
  const sides = sideChoices(file);
  const count = placesAt(file, OBJECTIVES).length;
  const about = {
    kind: "several",
    from: "places",
    label: "Objectives",
    hint: "The attacker wins by holding them.",
  } as const;
  return (
    <Part title="The attack">
      <Pick
        path={["attacker"]}
        label="Attacker"
        choices={[...sides, [undefined, "Neither: they meet"]]}
        clear={() => withNoAttacker(file)}
      />
      <Pick
        path={["first"]}
        label="First to move"
        choices={[[undefined, file.attacker ? "The attacker" : "By a roll"], ...sides]}
      />
      {(file.attacker || count > 0) && <PlacesField ruleset={ruleset} path={OBJECTIVES} about={about} />}
      {(count > 1 || file.victory?.needed !== undefined) && (
        <Amount path={["victory", "needed"]} label="The attacker must hold" min={1} max={count} blank="all" />
      )}
    </Part>
  );
}

function TuparaTerms({ ruleset }: { ruleset: RulesetEntry }): VNode {
  const { file } = useEditor<Scenario>();
  return (
    <>
      <TheAttack ruleset={ruleset} />
      <TermsPart ruleset={ruleset} title={file.attacker ? "Other ways to win" : "Ways to win"} />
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
        <WinnerAtTime />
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
    const feature = file.terrain?.[Number(index)];
    const write = (wanted: boolean): Scenario => withPlace(file, OBJECTIVES, Number(index), wanted);
    const isObjective = placesAt(file, OBJECTIVES).includes(feature?.id ?? "");
    return feature?.outline && file.attacker ? (
      <Switch path={[...path, "id"]} label="An objective" value={isObjective} write={write} />
    ) : null;
  }
  if (list === "zones") {
    return <Text path={[...path, "name"]} label="Name on the map" />;
  }
  if (path.at(-1) === "arrives") {
    return <ArrivalFields path={path} />;
  }
  return (
    <>
      {facing}
      {list === "works" && <WorksFields path={path} />}
    </>
  );
}

/** Whatever new ground marks out becomes the attacker's objective. */
function withMarkedObjectives(file: Scenario): Scenario {
  const objectives = file.terrain?.flatMap(({ id, outline }) => (id !== undefined && outline ? [id] : [])) ?? [];
  return file.attacker ? withPlaces(withValue(file, ["victory", "needed"], undefined), OBJECTIVES, objectives) : file;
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
  beforeNewPeriod: withStartingForces,
  shades: true,
  Side: TuparaSide,
  Terms: TuparaTerms,
  Picked: TuparaThing,
};
