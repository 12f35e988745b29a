// Choosing a scenario's period, changing its types and kinds, and keeping them for other scenarios.
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { ShareFileDialog } from "../../club/share-dialog";
import { useLoaded, useTask } from "../../parts/loading";
import { Complaint } from "../../parts/notice";
import type { Period, RulesetEntry } from "../../protocol";
import { useEditor } from "../editor";
import { Pick } from "../fields";
import { type ScenarioFile, slugOf } from "../file";
import { downloadFile, EditButton, FileButton, Part } from "../parts";
import { isSame, withValue } from "../paths";
import { checkBytes } from "../requests";
import { periodOf } from "../rules/layers";
import { RowTablePart } from "../rules/row-table";
import { rowTablesOf } from "../rules/rows";
import { byLine } from "../wording";
import { keyOf, periodChoices, periodsOnOffer, savePeriod } from "./own-periods";
import { flattened, periodFrom } from "./periods";

const NOT_STORED = "This browser will not keep the period, but the scenario has it. Download it to use it again.";

interface Props {
  /** The one whose periods they are, which for a campaign is that of its battles. */
  ruleset: RulesetEntry;
  /** The whole file in that period. */
  write: (period?: string | Period) => ScenarioFile;
}

async function readPeriod(bytes: File, ruleset: RulesetEntry): Promise<Period> {
  const { period, scenario, playable, problems } = await checkBytes(bytes);
  if (scenario !== undefined) {
    throw new Error(`“${bytes.name}” is a scenario, not a period. Open it on the editor’s first page.`);
  }
  if (!playable) {
    throw new Error(
      `“${bytes.name}” cannot be used. ${problems
        .filter(({ warning }) => !warning)
        .map(byLine)
        .join(" ")}`,
    );
  }
  if (period?.ruleset !== ruleset.name) {
    throw new Error(`“${bytes.name}” is a period for another game.`);
  }
  return period as unknown as Period;
}

export function PeriodChoice({ ruleset, write }: Props): VNode {
  const editor = useEditor();
  const { file } = editor;
  const { value: kept = [] } = useLoaded(() => periodsOnOffer(ruleset), file.period);
  const [period, key] = [periodOf(file, ruleset), keyOf(file.period)];
  const offered = kept.find((offer) => offer.key === key);
  const offers =
    offered || !period || !key ? kept : [...kept, { key, title: period.title, period: file.period ?? period }];
  const { complaint, run } = useTask(async (bytes: File) => {
    const opened = await readPeriod(bytes, ruleset);
    await savePeriod(opened);
    editor.rearrange(write(opened));
  });
  return (
    <>
      <Pick<string>
        path={["period"]}
        label="Set in"
        hint={period?.summary}
        value={key}
        choices={periodChoices(ruleset, offers)}
        write={(chosen) => write(offers.find((offer) => offer.key === chosen)?.period)}
        clear={() => write()}
      />
      {offered && !isSame(offered.period, file.period) && (
        <p class="aside-note">
          This browser keeps another version of {offered.title}.
          <EditButton edit={() => write(offered.period)}>Use that version</EditButton>
        </p>
      )}
      <p class="buttons">
        <FileButton accept=".json,.txt,application/json" onChoose={run}>
          Open a period’s file
        </FileButton>
      </p>
      <Complaint text={complaint} />
    </>
  );
}

function Keeping({ ruleset }: { ruleset: RulesetEntry }): VNode {
  const editor = useEditor();
  const { file, checker } = editor;
  const own = typeof file.period === "object" ? file.period : undefined;
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const [saved, setSaved] = useState<ScenarioFile | undefined>(undefined);
  const [sharing, setSharing] = useState<Period | undefined>(undefined);
  const title = (typed ?? own?.title ?? "").trim();
  const id = useId();
  const isFaulty = checker.problems.some(
    ({ warning, path }) => !warning && ["rules", "period", "options"].includes(String(path[0])),
  );
  const made = async (): Promise<Period> => {
    const taken = (await periodsOnOffer(ruleset)).map(({ period }) =>
      typeof period === "string" ? period : period.period,
    );
    return periodFrom(editor.file, ruleset, title === own?.title ? own.period : slugOf(title, "period", taken), title);
  };
  const { complaint, run } = useTask(async (deed?: string | null) => {
    const period = await made();
    if (deed === "download") {
      return downloadFile(period);
    }
    const stored = await savePeriod(period);
    const { rules: _rules, options: _options, ...bare } = editor.file;
    editor.draft.change(withValue(bare, ["period"], period));
    setSaved(stored ? editor.file : undefined);
    setSharing(deed === "share" ? period : undefined);
    if (!stored) {
      throw new Error(NOT_STORED);
    }
  });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    run(event.submitter?.getAttribute("value"));
  };
  return (
    <Part
      title="Keep it for other scenarios"
      hint="These tables, with the house rules and options, become a period of your own."
    >
      <form class="settings" onSubmit={submit}>
        <div class="setting">
          <label for={id}>The period’s name</label>
          <input
            id={id}
            required
            pattern=".*\S.*"
            maxLength={40}
            value={typed ?? title}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </div>
        <p class="buttons">
          <button type="submit" disabled={isFaulty}>
            Save the period
          </button>
          <button type="submit" value="download" disabled={isFaulty}>
            Download the period
          </button>
          <button type="submit" value="share" disabled={isFaulty}>
            Share the period
          </button>
        </p>
      </form>
      <p role="status" class="hint">
        {isFaulty && "Mend the problems in its tables and rules first."}
        {saved === file && "Saved. Any scenario in this browser can now choose it."}
      </p>
      <Complaint text={complaint} />
      {sharing && (
        <ShareFileDialog
          shareKey={`${sharing.ruleset}_${sharing.period}`}
          title={sharing.title}
          file={sharing}
          onClose={() => setSharing(undefined)}
        />
      )}
    </Part>
  );
}

/** A fault in a period that came inside a file has no field, until the period's rules are the file's own. */
function Unpacking({ ruleset }: { ruleset: RulesetEntry }): VNode | null {
  const { file, checker } = useEditor();
  const isFaulty = checker.problems.some(({ warning, path }) => !warning && path[0] === "period" && path.length > 1);
  return isFaulty ? (
    <p class="aside-note">
      This period has a problem.
      <EditButton edit={() => ({ ...withValue(file, ["period"], undefined), ...flattened(file, ruleset) })}>
        Copy it into the scenario, to mend it
      </EditButton>
    </p>
  ) : null;
}

export function PeriodPaper(props: Props): VNode {
  const { ruleset } = props;
  return (
    <>
      <div class="settings">
        <PeriodChoice {...props} />
        <Unpacking ruleset={ruleset} />
      </div>
      <Part title="Add, rename or change" hint="Changes are for this scenario alone. Lengths are in inches.">
        {rowTablesOf(ruleset).map((table) => (
          <RowTablePart key={table.key} ruleset={ruleset} table={table} />
        ))}
      </Part>
      <Keeping ruleset={ruleset} />
    </>
  );
}
