// The scenarios and periods that members have shared.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { editorLink } from "../editor/links";
import { upload } from "../editor/opening";
import { useTask } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { confirmed } from "../parts/question";
import type { ClubLists, SharedFile } from "../protocol";
import { router } from "../router";
import { RULESETS } from "../rulesets/registry";
import { fetchSharedFile, postWithdrawal } from "./api";
import { Paged } from "./paged";
import { whenInWords } from "./wording";

/** Returns what to tell the reader, unless the editor has opened. */
async function takeCopy({ id, title }: SharedFile): Promise<string | undefined> {
  const copy = await upload(new File([JSON.stringify(await fetchSharedFile(id))], `${title}.json`));
  if (copy.id !== undefined) {
    router.go(editorLink(copy.id));
    return undefined;
  }
  if (!copy.checked.playable) {
    throw new Error(`“${title}” cannot be used. ${copy.checked.problems[0]?.message}`);
  }
  return `The editor now offers “${title}” among your periods.`;
}

async function withdraw({ key = "", title }: SharedFile): Promise<undefined> {
  const text = "Copies, and games that were made from it, stay as they are.";
  if (await confirmed({ title: `Withdraw ${title}?`, text, yes: "Withdraw it", no: "Keep sharing it" })) {
    await postWithdrawal(key);
  }
}

interface Props {
  lists: ClubLists;
  onPlay: (id: string) => void;
  onChange: () => void;
}

export function SharedFiles({ lists, onPlay, onChange }: Props): VNode {
  const [news, setNews] = useState<string | undefined>(undefined);
  const { busy, complaint, run } = useTask(async (work: () => Promise<string | undefined>) => {
    setNews(undefined);
    setNews(await work());
    onChange();
  });
  const button = ({ title }: SharedFile, words: string, onClick: () => void, look?: string): VNode => (
    <button type="button" class={look} disabled={busy} aria-label={`${words}: ${title}`} onClick={onClick}>
      {words}
    </button>
  );
  const row = (file: SharedFile): VNode => (
    <li key={file.id}>
      <div>
        <h3>{file.title}</h3>
        {file.summary && <p class="summary">{file.summary}</p>}
        <small>
          {RULESETS.get(file.ruleset)?.label}
          {file.period && " period"}, shared by {file.by}, {whenInWords(file.date)}
        </small>
      </div>
      <p class="buttons">
        {file.key !== undefined && button(file, "Withdraw", () => run(() => withdraw(file)), "quiet")}
        {!file.period && button(file, "Open a copy", () => run(() => takeCopy(file)), "quiet")}
        {file.period
          ? button(file, "Add to my periods", () => run(() => takeCopy(file)))
          : button(file, "Play", () => onPlay(file.id))}
      </p>
    </li>
  );
  return (
    <>
      <Paged list="files" lists={lists} empty="Nothing has been shared yet. In the editor, choose Share.">
        {(items) => <ul class="entries">{items.map(row)}</ul>}
      </Paged>
      <p role="status">{news}</p>
      <Complaint text={complaint} />
    </>
  );
}
