// The sides, and the commanders who are the seats of a campaign.
import type { VNode } from "preact";
import { SideBadge } from "../../parts/side-badge";
import { sideChoices } from "../battle/context";
import { useEditor } from "../editor";
import { Amount, Paragraphs, Pick, ProblemsOf, Text } from "../fields";
import { slugOf, unusedOf } from "../file";
import { Fold } from "../fold";
import { AddButton, DeleteButton, EditButton, Part } from "../parts";
import { type Campaign, rolesIn, sideNumber, withoutSide } from "./campaign-file";

const MOST_SIDES = 8;
const MOST_COMMANDERS = 16;

function Sides(): VNode {
  const { file } = useEditor<Campaign>();
  const name = unusedOf(
    "New side",
    file.sides.map((side) => side.name),
  );
  return (
    <Part title="Sides" hint="Each is the enemy of every other.">
      <div class="muster-roll">
        {file.sides.map((side, index) => (
          <Fold
            key={index}
            path={["sides", index]}
            summary={
              <b>
                <SideBadge index={index} />
                {side.name}
              </b>
            }
          >
            <Text path={["sides", index, "name"]} label="Name of the side" needed />
            <Text path={["sides", index, "summary"]} label="Its aim, which all may read" wide />
            <p class="buttons">
              <EditButton edit={() => withoutSide(file, side.role)}>Delete it, with its commanders</EditButton>
            </p>
          </Fold>
        ))}
      </div>
      <ProblemsOf path={["sides"]} />
      <p class="buttons">
        {file.sides.length < MOST_SIDES && (
          <AddButton list={["sides"]} item={{ role: slugOf("", "side", rolesIn(file)), name }}>
            Add a side
          </AddButton>
        )}
      </p>
    </Part>
  );
}

function Commanders(): VNode {
  const { file } = useEditor<Campaign>();
  const role = slugOf("", "commander", rolesIn(file));
  const name = unusedOf(
    "New commander",
    file.commanders.map((commander) => commander.name),
  );
  const room = file.commanders.length < MOST_COMMANDERS;
  return (
    <Part
      title="Commanders"
      hint={`Up to ${MOST_COMMANDERS}. Each is a player, who knows only what they see and are told.`}
    >
      <div class="muster-roll">
        {file.commanders.map((commander, index) => {
          const path = ["commanders", index];
          const line = (
            <b>
              <SideBadge index={sideNumber(file, commander.side)} />
              {commander.name}
            </b>
          );
          return (
            <Fold key={index} path={path} summary={line} except="forces">
              <Text path={[...path, "name"]} label="Name of the commander" needed />
              <Pick path={[...path, "side"]} label="Side" choices={sideChoices(file)} />
              <Text path={[...path, "summary"]} label="The command, which all may read" wide />
              <div class="sealed">
                <Paragraphs path={[...path, "briefing"]} label="Secret briefing" />
              </div>
              <Amount path={[...path, "decoys"]} label="Decoys out at once" min={0} max={4} usual={1} />
              <p class="buttons">
                <DeleteButton path={path}>Delete this commander, and their forces</DeleteButton>
              </p>
            </Fold>
          );
        })}
      </div>
      <ProblemsOf path={["commanders"]} />
      <p class="buttons">
        {room &&
          file.sides.map((side) => (
            <AddButton key={side.role} list={["commanders"]} item={{ role, name, side: side.role, forces: [] }}>
              Add one for {side.name}
            </AddButton>
          ))}
      </p>
    </Part>
  );
}

export function SidesPaper(): VNode {
  return (
    <>
      <Sides />
      <Commanders />
    </>
  );
}
