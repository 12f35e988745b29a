// Terrain made up by the server, in place of whatever is drawn.
import type { VNode } from "preact";
import { useTask } from "../../parts/loading";
import { Complaint } from "../../parts/notice";
import type { Landscape, Scenario } from "../../protocol";
import { useEditor } from "../editor";
import { Part } from "../parts";
import { generateTerrain } from "../requests";
import type { BattleKit } from "./context";

export function withNewGround(file: Scenario, { terrain }: Landscape, kit: BattleKit): Scenario {
  return kit.afterNewGround?.({ ...file, terrain }) ?? { ...file, terrain };
}

export function Generator({ kit }: { kit: BattleKit }): VNode {
  const { draft, selection } = useEditor<Scenario>();
  const { busy, complaint, run } = useTask(async (country: string) => {
    const landscape = await generateTerrain(draft.file, country);
    // The file is read again, since he may have changed it during the wait.
    draft.change(withNewGround(draft.file, landscape, kit));
    selection.pick();
  });
  return (
    <Part title="Or make up the ground" hint="Each press draws a new table in place of this one. Undo brings it back.">
      <p class="buttons" aria-busy={busy}>
        {Object.entries(kit.countries ?? {}).map(([country, name]) => (
          <button key={country} type="button" onClick={() => busy || run(country)}>
            {name}
          </button>
        ))}
      </p>
      <Complaint text={complaint} />
    </Part>
  );
}
