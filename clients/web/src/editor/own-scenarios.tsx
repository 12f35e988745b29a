// On the front page: playing a scenario of his own, or one that he has been sent, without looking at its secrets.
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { fileSync } from "../member/file-sync";
import { useLoaded, useTask } from "../parts/loading";
import { Complaint } from "../parts/notice";
import type { CatalogueEntry } from "../protocol";
import { useStore } from "../store";
import { forPlay, type ScenarioFile } from "./file";
import { EDITOR, PageLink } from "./links";
import { FILE_TYPES, type Upload, upload } from "./opening";
import { FileButton } from "./parts";
import { checkFile } from "./requests";
import { Faults, SavedList } from "./saved-list";
import { listSaved, type SavedScenario } from "./storage";

interface Props {
  onChoose: (entry: CatalogueEntry, file: Record<string, unknown>) => void;
}

async function checkSaved({ id, file }: SavedScenario): Promise<Upload> {
  return { id, name: file.title, checked: { ...(await checkFile(file)), scenario: { ...file } } };
}

export function OwnScenarios({ onChoose }: Props): VNode {
  const [last, setLast] = useState<Upload | undefined>(undefined);
  const { arrivals } = useStore(fileSync);
  const { value: scenarios = [] } = useLoaded(
    listSaved,
    useMemo(() => ({}), [last, arrivals]),
  );
  useEffect(() => void fileSync.all(), []);
  const { complaint, run } = useTask(async (reading: Promise<Upload>) => {
    setLast(undefined);
    const read = await reading;
    const { entry, scenario } = read.checked;
    setLast(read);
    if (entry) {
      onChoose(entry, forPlay(scenario as unknown as ScenarioFile));
    }
  });
  const play = (item: SavedScenario): VNode => (
    <button type="button" aria-label={`Play ${item.file.title}`} onClick={() => run(checkSaved(item))}>
      Play
    </button>
  );
  return (
    <section class="paper own-scenarios">
      <h2>Your own battles and campaigns</h2>
      <p class="buttons">
        <PageLink to={EDITOR} look="button">
          Make one in the editor
        </PageLink>
        <FileButton accept={FILE_TYPES} onChoose={(file) => run(upload(file))}>
          Play from a file
        </FileButton>
      </p>
      <SavedList scenarios={scenarios} actions={play} />
      <Complaint text={complaint} />
      {last?.checked.period && last.checked.playable && (
        <p role="status">“{last.name}” is a period, not a scenario. The editor now offers it.</p>
      )}
      {last?.checked.playable === false && <Faults upload={last} />}
    </section>
  );
}
