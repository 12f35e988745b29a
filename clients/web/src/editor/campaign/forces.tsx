// Each commander's forces, typed in or read from a spreadsheet.
import type { VNode } from "preact";
import { SideBadge } from "../../parts/side-badge";
import { QUALITIES, type Troops } from "../../rulesets/tupara/troops";
import { MOST_STANDS, Recruiting, UnitLine } from "../../rulesets/tupara/units";
import { counted } from "../../words";
import { useEditor } from "../editor";
import { Amount, type Choices, Pick, ProblemsOf, Text } from "../fields";
import { unusedOf } from "../file";
import { Fold } from "../fold";
import { AddButton, DeleteButton, EditButton, PenButton } from "../parts";
import { type Path, withItem, withValue } from "../paths";
import { choicesOf } from "../rules/rows";
import { type Campaign, type Commander, type Force, placeChoices, placeName, sideNumber } from "./campaign-file";
import { strengthOf } from "./campaign-map";
import { choosingPen } from "./network";
import { Spreadsheet } from "./spreadsheet";

const POSTURES: Choices<string | undefined> = [
  [undefined, "In the open"],
  ["dug_in", "Dug in"],
  ["ambush", "In ambush"],
];

function ForceFields({
  force,
  path,
  side,
  troops,
}: {
  force: Force;
  path: Path;
  side?: number;
  troops: Troops;
}): VNode {
  const { file } = useEditor<Campaign>();
  const { units = [] } = force;
  const list = [...path, "units"];
  return (
    <>
      <Text path={[...path, "name"]} label="Name of the force" needed />
      <div class="side-by-side">
        <Pick path={[...path, "at"]} label="Starts at" choices={placeChoices(file)} />
        <Pick path={[...path, "posture"]} label="Posture" choices={POSTURES} />
      </div>
      <p class="buttons">
        <PenButton pen={choosingPen("Pick its place on the map", [...path, "at"])} />
      </p>
      <div class="muster-roll">
        {units.map((unit, item) => (
          <Fold key={item} path={[...list, item]} summary={<UnitLine troops={troops} unit={unit} side={side} />}>
            <Text path={[...list, item, "name"]} label="Name" needed />
            <div class="side-by-side">
              <Pick path={[...list, item, "type"]} label="Type" choices={choicesOf(troops)} />
              <Amount path={[...list, item, "stands"]} label="Stands" min={1} max={MOST_STANDS} usual={1} />
              <Pick path={[...list, item, "quality"]} label="Quality" choices={QUALITIES} usual="regular" />
            </div>
            <p class="buttons">
              <DeleteButton path={[...list, item]}>Delete the unit</DeleteButton>
            </p>
          </Fold>
        ))}
      </div>
      <ProblemsOf path={list} />
      <Recruiting troops={troops} list={list} units={units} side={side} />
    </>
  );
}

function Command({ commander, index, troops }: { commander: Commander; index: number; troops: Troops }): VNode {
  const { file } = useEditor<Campaign>();
  const { forces = [] } = commander;
  const list = ["commanders", index, "forces"];
  const side = sideNumber(file, commander.side);
  const names = file.commanders.flatMap((each) => each.forces ?? []).map(({ name }) => name);
  const home = forces[0]?.at ?? file.places.find(({ holder }) => holder === commander.side)?.id;
  const allies = file.commanders.flatMap((each, ally) =>
    each.side === commander.side ? [[ally, each.name] as const] : [],
  );
  const handedTo = (ally: number, item: number): Campaign =>
    withItem(withValue(file, [...list, item], undefined), ["commanders", ally, "forces"], forces[item]).file;
  const line = (force: Force, item: number): VNode => (
    <span>
      <b>{force.name}</b>
      <small>
        {counted(strengthOf(force), "stand")}, {force.at ? `at ${placeName(file, force.at)}` : "with no place yet"}
        {item === 0 && ". The commander rides with it"}
      </small>
    </span>
  );
  return (
    <section class="settings" aria-label={commander.name}>
      <h2>
        <SideBadge index={side} />
        {commander.name}
      </h2>
      <div class="muster-roll">
        {forces.map((force, item) => (
          <Fold key={item} path={[...list, item]} summary={line(force, item)}>
            <ForceFields troops={troops} force={force} path={[...list, item]} side={side} />
            {allies.length > 1 && (
              <Pick
                path={[...list, item, "commander"]}
                label="Commander"
                choices={allies}
                value={index}
                write={(ally) => handedTo(ally, item)}
              />
            )}
            <p class="buttons">
              {item > 0 && (
                <EditButton edit={() => withValue(file, list, [force, ...forces.toSpliced(item, 1)])}>
                  Have the commander ride with it
                </EditButton>
              )}
              <DeleteButton path={[...list, item]}>Delete the force</DeleteButton>
            </p>
          </Fold>
        ))}
      </div>
      <ProblemsOf path={list} />
      <p class="buttons">
        <AddButton list={list} item={{ name: unusedOf("Column", names), at: home, units: [] }}>
          Add a force
        </AddButton>
      </p>
    </section>
  );
}

export function ForcesPaper({ troops }: { troops: Troops }): VNode {
  const { file } = useEditor<Campaign>();
  return (
    <>
      <Spreadsheet troops={troops} />
      {file.commanders.map((commander, index) => (
        <Command key={index} troops={troops} commander={commander} index={index} />
      ))}
    </>
  );
}
