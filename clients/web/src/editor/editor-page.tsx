// The editor's address leads to one scenario, or to the list of them, by what follows its #.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { messageOf } from "../api";
import { useLoaded } from "../parts/loading";
import { Notice } from "../parts/notice";
import { BattleEditor } from "./battle/battle-editor";
import { CampaignEditor } from "./campaign/campaign-editor";
import { EDITOR, editorLink, PageLink, SQUARE_UP } from "./links";
import { CORNERS } from "./photo/squaring";
import { fetchRulesets } from "./requests";
import { takeDown } from "./shelf";
import { StartPage } from "./start-page";

function Opened({ id, squaring }: { id: string; squaring: boolean }): VNode | null {
  const { value, error } = useLoaded(() => Promise.all([takeDown(id), fetchRulesets()]));
  // So that a reload does not ask for the corners again.
  useEffect(() => history.replaceState(null, "", editorLink(id)), []);
  if (value === undefined) {
    return error ? <Notice title="The editor cannot start">{messageOf(error)}</Notice> : null;
  }
  const [shelved, { rulesets }] = value;
  const ruleset = rulesets.find(({ name }) => name === shelved?.file.ruleset);
  if (shelved === undefined || ruleset === undefined) {
    const back = (
      <PageLink to={EDITOR} look="button">
        Your scenarios
      </PageLink>
    );
    return (
      <Notice title="That scenario is not here" action={back}>
        A scenario is kept only in the browser that made it. To bring one here, download it there and open the file.
      </Notice>
    );
  }
  const Kind = ruleset.name === "campaign" ? CampaignEditor : BattleEditor;
  return <Kind shelved={shelved} ruleset={ruleset} sought={squaring ? CORNERS : undefined} />;
}

export function EditorPage({ hash }: { hash: string }): VNode {
  const id = hash.slice(1).replace(SQUARE_UP, "");
  return id === "" ? <StartPage /> : <Opened key={id} id={id} squaring={hash.endsWith(SQUARE_UP)} />;
}
