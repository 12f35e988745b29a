// Terrain made up by the server, in place of whatever is drawn.
import type { VNode } from "preact";
import { useTask } from "../../parts/loading";
import { Complaint } from "../../parts/notice";
import type { Landscape, Scenario } from "../../protocol";
import { useEditor } from "../editor";
import { Part } from "../parts";
import { withValue } from "../paths";
import { generateTerrain } from "../requests";

const COUNTRIES = {
  pa: "A pā",
  settlement: "A settlement",
  redoubt: "A redoubt",
  ford: "A ford",
  bush: "Deep bush",
  road: "A road",
};

/** In Tupara, whatever the new ground marks out becomes the objective. */
export function withNewGround(file: Scenario, { terrain }: Landscape): Scenario {
  if (file.ruleset !== "tupara") {
    return { ...file, terrain };
  }
  const objectives = terrain.flatMap(({ id, outline }) => (id !== undefined && outline ? [id] : []));
  return withValue(
    withValue({ ...file, terrain }, ["victory", "objectives"], objectives),
    ["victory", "needed"],
    undefined,
  );
}

export function Generator(): VNode {
  const { draft, selection, file } = useEditor<Scenario>();
  const { busy, complaint, run } = useTask(async (country: string) => {
    const landscape = await generateTerrain(draft.file, country);
    // The file is read again, since he may have changed it during the wait.
    draft.change(withNewGround(draft.file, landscape));
    selection.pick();
  });
  const countries = file.ruleset === "tupara" ? Object.entries(COUNTRIES) : [["bush", "Hillocks and bush"]];
  return (
    <Part title="Or make up the ground" hint="Each press draws a new table in place of this one. Undo brings it back.">
      <p class="buttons" aria-busy={busy}>
        {countries.map(([country = "", name]) => (
          <button key={country} type="button" onClick={() => busy || run(country)}>
            {name}
          </button>
        ))}
      </p>
      <Complaint text={complaint} />
    </Part>
  );
}
