// A Tupara side's units.

import type { VNode } from "preact";
import { CommandField } from "../../editor/battle/command-field";
import { ruleNumber, type SideProps } from "../../editor/battle/context";
import { TokenIcon } from "../../editor/battle/token-icon";
import { useEditor } from "../../editor/editor";
import { Amount, type Choices, Pick, ProblemsOf, Switch, Text } from "../../editor/fields";
import { unusedUnitName } from "../../editor/file";
import { Fold } from "../../editor/fold";
import { AddButton, DeleteButton, EditButton, Part, PenButton } from "../../editor/parts";
import { type Path, withValue } from "../../editor/paths";
import type { Scenario, Side, Troop, Unit } from "../../protocol";
import { arrivalPen, rankPen, standsOf, unplaced, zoneName } from "./table";
import { isSquad, QUALITIES, signOf, standCount, TROOP_CHOICES, TROOP_TYPES, TROOPS, unitInWords } from "./troops";

export const MOST_STANDS = 8;
const BONUSES: Choices<number> = [0, 1, 2].map((bonus) => [bonus, `+${bonus}`]);

interface UnitProps extends SideProps {
  unit: Unit;
  path: Path;
}

function isPlaced(unit: Unit): boolean {
  return standsOf(unit).some(({ at }) => at);
}

function hasCommander(type: Troop): boolean {
  return isSquad(type) || type === "general";
}

/** Drops whatever the new type has no control for. */
function retyped(unit: Unit, type: Troop): Unit {
  const unmixed =
    Array.isArray(unit.stands) && !isSquad(type) ? unit.stands.map(({ type: _, ...stand }) => stand) : unit.stands;
  const stands = type === "general" ? undefined : unmixed;
  const general = type === "maori" ? unit.general : undefined;
  return { ...unit, type, stands, general, bonus: hasCommander(type) ? unit.bonus : undefined };
}

function resized(unit: Unit, length: number): Unit {
  const { stands } = unit;
  return {
    ...unit,
    stands: Array.isArray(stands) ? Array.from({ length }, (_, index) => stands[index] ?? {}) : length,
  };
}

function Commander({ unit, path, ruleset }: UnitProps): VNode {
  const { file } = useEditor<Scenario>();
  const usual = ruleNumber(file, ruleset, ["command", "bonus"]);
  const { bonus = usual } = unit;
  const both = typeof bonus === "number" ? { rally: bonus, melee: bonus } : { rally: usual, melee: usual, ...bonus };
  const pick = (key: keyof typeof both, label: string): VNode => {
    const write = (value: number): Scenario => {
      const next = { ...both, [key]: value };
      return withValue(file, [...path, "bonus"], next.rally === next.melee ? value : next);
    };
    return <Pick path={[...path, "bonus", key]} label={label} choices={BONUSES} value={both[key]} write={write} />;
  };
  return (
    <div class="side-by-side">
      {pick("rally", "Leader’s rally")}
      {pick("melee", "Leader’s melee")}
    </div>
  );
}

function MixedStands({ unit, path }: UnitProps): VNode {
  const { file } = useEditor<Scenario>();
  const stands = standsOf(unit);
  const listed = withValue(file, [...path, "stands"], stands);
  const row = (index: number): VNode => {
    const at = [...path, "stands", index];
    const write = (member: string) => (value: string) => withValue(listed, [...at, member], value);
    const kinds = TROOP_CHOICES.filter(([type]) => isSquad(type));
    return (
      <div key={index} class="side-by-side">
        {isSquad(unit.type) && (
          <Pick<string>
            path={[...at, "type"]}
            label={`Stand ${index + 1}`}
            choices={kinds}
            usual={unit.type}
            write={write("type")}
          />
        )}
        <Pick
          path={[...at, "quality"]}
          label={`Quality ${index + 1}`}
          choices={QUALITIES}
          usual={unit.quality ?? "regular"}
          write={write("quality")}
        />
      </div>
    );
  };
  return (
    <Fold path={[...path, "stands"]} summary="Stand by stand">
      {stands.map((_, index) => row(index))}
    </Fold>
  );
}

export function ZoneField({ side, path }: { side: Side; path: Path }): VNode {
  const zones = (side.zones ?? []).map(({ id }, zone) => [id, zoneName(side, zone)] as const);
  return <Pick path={[...path, "zone"]} label="Deploys in" choices={[[undefined, "Any zone"], ...zones]} />;
}

function UnitFields(props: UnitProps): VNode {
  const { side, unit, path } = props;
  const { file } = useEditor<Scenario>();
  const put = (next: Unit): Scenario => withValue(file, path, next);
  const deployed = !isPlaced(unit) && unit.arrives === undefined;
  const name = unusedUnitName(
    unit.name,
    (side.units ?? []).map((each) => each.name),
  );
  return (
    <>
      <Text path={[...path, "name"]} label="Name" needed />
      <div class="side-by-side">
        <Pick
          path={[...path, "type"]}
          label="Type"
          choices={TROOP_CHOICES}
          write={(type) => put(retyped(unit, type))}
        />
        <Amount
          path={[...path, "stands"]}
          label="Stands"
          min={1}
          max={MOST_STANDS}
          value={standCount(unit)}
          write={(count) => put(resized(unit, count))}
        />
        <Pick path={[...path, "quality"]} label="Quality" choices={QUALITIES} usual="regular" />
      </div>
      {hasCommander(unit.type) && <Commander {...props} />}
      {(unit.type === "maori" || unit.general) && (
        <Switch path={[...path, "general"]} label="Its leader is a general" />
      )}
      <Switch path={[...path, "hidden"]} label="Starts hidden" usual={side.hidden} />
      {(unit.zone !== undefined || (deployed && (side.zones?.length ?? 0) > 1)) && (
        <ZoneField side={side} path={path} />
      )}
      <CommandField path={path} />
      {unit.arrives && <Text path={[...path, "arrives", "time"]} label="Arrives at" time needed />}
      {standCount(unit) > 1 && <MixedStands {...props} />}
      <p class="buttons">
        <PenButton pen={rankPen(props, path)} />
        <PenButton pen={arrivalPen(path)} />
        {!deployed && <EditButton edit={() => put(unplaced(unit))}>Let its player deploy it</EditButton>}
        <AddButton list={path.slice(0, -1)} item={{ ...unplaced(unit), name }}>
          Copy
        </AddButton>
        <DeleteButton path={path} />
      </p>
    </>
  );
}

export function UnitLine({
  unit,
  side,
  hidden,
  note,
}: {
  unit: Unit;
  side?: number;
  hidden?: boolean;
  note?: string;
}): VNode {
  return (
    <>
      <TokenIcon kind="stand" type={signOf(unit.type)} side={side} tags={hidden ? ["hidden"] : []} />
      <span>
        <b>{unit.name}</b>
        <small>
          {[unitInWords(unit), hidden && "hidden", note, unit.command && `command ${unit.command}`]
            .filter(Boolean)
            .join(", ")}
        </small>
      </span>
    </>
  );
}

/** A button for each type of troops, which adds a unit of it to the list. */
export function Recruiting({ list, units, side }: { list: Path; units: Unit[]; side?: number }): VNode {
  const names = units.map(({ name }) => name);
  return (
    <div class="palette of-troops">
      {TROOP_TYPES.map((type) => {
        const { name, unit, stands } = TROOPS[type];
        return (
          <AddButton
            key={type}
            list={list}
            item={{ name: unusedUnitName(unit, names), type, stands }}
            label={`Add ${name}`}
          >
            <TokenIcon kind="stand" type={signOf(type)} side={side} />
            {name}
          </AddButton>
        );
      })}
    </div>
  );
}

export function Units(props: SideProps): VNode {
  const { side, index } = props;
  const { units = [] } = side;
  const list = ["sides", index, "units"];
  return (
    <Part title="Units">
      <div class="muster-roll">
        {units.map((unit, item) => {
          const note = unit.arrives ? `arrives at ${unit.arrives.time}` : isPlaced(unit) ? "on the map" : undefined;
          const line = <UnitLine unit={unit} side={index} hidden={unit.hidden ?? side.hidden} note={note} />;
          return (
            <Fold key={item} path={[...list, item]} summary={line}>
              <UnitFields {...props} unit={unit} path={[...list, item]} />
            </Fold>
          );
        })}
      </div>
      <ProblemsOf path={list} />
      <p class="hint">Add a unit:</p>
      <Recruiting list={list} units={units} side={index} />
    </Part>
  );
}
