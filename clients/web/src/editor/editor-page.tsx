// The editor's address leads to one scenario, or to the list of them, by what follows its #.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { messageOf } from "../api";
import { fileSync } from "../member/file-sync";
import { useLoaded } from "../parts/loading";
import { Notice } from "../parts/notice";
import { RULESETS } from "../rulesets/registry";
import { BattleEditor } from "./battle/battle-editor";
import { CampaignEditor } from "./campaign/campaign-editor";
import { EDITOR, editorLink, PageLink, SQUARE_UP } from "./links";
import { battleRulesetOf } from "./periods/periods";
import { CORNERS } from "./photo/squaring";
import { fetchRulesets } from "./requests";
import { StartPage } from "./start-page";
import { loadScenario, type SavedScenario } from "./storage";

/** A member may have made it on another device. */
async function findScenario(id: string): Promise<SavedScenario | undefined> {
  return (await loadScenario(id)) ?? fileSync.all().then(() => loadScenario(id));
}

function Opened({ id, squaring }: { id: string; squaring: boolean }): VNode | null {
  const { value, error } = useLoaded(() => Promise.all([findScenario(id), fetchRulesets()]));
  // So that a reload does not ask for the corners again.
  useEffect(() => history.replaceState(null, "", editorLink(id)), []);
  if (value === undefined) {
    return error ? <Notice title="The editor cannot start">{messageOf(error)}</Notice> : null;
  }
  const [saved, { rulesets }] = value;
  const ruleset = rulesets.find(({ name }) => name === saved?.file.ruleset);
  if (saved === undefined || ruleset === undefined) {
    const back = (
      <PageLink to={EDITOR} look="button">
        Your scenarios
      </PageLink>
    );
    return (
      <Notice title="That scenario is not here" action={back}>
        A scenario is kept only in the browser that made it, and on a member’s other devices. To bring one here,
        download it there and open the file.
      </Notice>
    );
  }
  const kit = RULESETS.get(ruleset.name)?.kit;
  const props = { saved, ruleset, sought: squaring ? CORNERS : undefined };
  return kit ? (
    <BattleEditor {...props} kit={kit} />
  ) : (
    <CampaignEditor {...props} battles={battleRulesetOf(saved.file, rulesets) ?? ruleset} />
  );
}

export function EditorPage({ hash }: { hash: string }): VNode {
  const id = hash.slice(1).replace(SQUARE_UP, "");
  useEffect(() => void fileSync.all(), [id]);
  return id === "" ? <StartPage /> : <Opened key={id} id={id} squaring={hash.endsWith(SQUARE_UP)} />;
}
