// Where a scenario is begun, or taken up again.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchCatalogue } from "../api";
import { EDITING, MANUAL_TAB } from "../manual";
import { useLoaded, useTask } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { usePageTitle } from "../parts/page-title";
import type { RulesetEntry, Scenario } from "../protocol";
import { router } from "../router";
import { REGISTERED, RULESETS } from "../rulesets/registry";
import { type BattleKit, inPeriod } from "./battle/context";
import { withNewGround } from "./battle/generator";
import { type Campaign, overPicture } from "./campaign/campaign-file";
import type { ScenarioFile } from "./file";
import { editorLink, PageLink, SQUARE_UP } from "./links";
import { MAP_TYPES } from "./map-import";
import { saveNew, upload } from "./opening";
import { FileButton, Select } from "./parts";
import { withValue } from "./paths";
import { type PeriodOffer, periodChoices, periodsOnOffer } from "./periods/own-periods";
import { battleRulesetOf } from "./periods/periods";
import { forTracing } from "./photo/photograph";
import { PICTURE_TYPES, readPicture } from "./photo/reading";
import { fetchRulesets, fetchStockFile, generateTerrain } from "./requests";
import { YourScenarios } from "./your-scenarios";

async function begin(file: ScenarioFile, then = ""): Promise<void> {
  router.go(editorLink(await saveNew(file)) + then);
}

async function generate(battle: Scenario, kit: BattleKit): Promise<void> {
  await begin(withNewGround(battle, await generateTerrain(battle, battle.period ? "settlement" : "pa"), kit));
}

async function importMap(map: File): Promise<void> {
  const { id, checked } = await upload(map);
  if (id === undefined) {
    throw new Error(checked.problems.map(({ message }) => message).join(" "));
  }
  router.go(editorLink(id));
}

async function periodsFor(file: ScenarioFile): Promise<{ ruleset?: RulesetEntry; offers?: PeriodOffer[] }> {
  const ruleset = battleRulesetOf(file, (await fetchRulesets()).rulesets);
  return { ruleset, offers: ruleset && (await periodsOnOffer(ruleset)) };
}

/** `changes` counts those to what the browser keeps. */
function Beginnings({ changes }: { changes: number }): VNode {
  const [kind, setKind] = useState(REGISTERED[0]);
  const { busy, complaint, run } = useTask((work: () => Promise<void>) => work());
  const { kit } = kind;
  const [chosen, choose] = useState("");
  const { value: { ruleset, offers = [] } = {} } = useLoaded(() => periodsFor(kind.blank), `${kind.label} ${changes}`);
  const period = offers.find(({ key }) => key === chosen)?.period;
  const blank =
    ruleset && kit
      ? inPeriod(kind.blank as Scenario, { ruleset, kit }, period)
      : withValue(kind.blank, ["period"], period);
  const trace = async (picture: File): Promise<void> => {
    const photo = await readPicture(picture);
    await (kit
      ? begin({ ...blank, underlay: forTracing(photo) }, SQUARE_UP)
      : begin(overPicture(blank as Campaign, photo)));
  };
  return (
    <section class="paper muster" aria-busy={busy}>
      <h2>Make a new one</h2>
      <fieldset class="kinds" aria-label="What to make">
        {REGISTERED.map((each) => (
          <label key={each.label} class="choice">
            <input type="radio" name="kind" checked={each === kind} onChange={() => setKind(each)} />
            <b>{each.offer.name}</b>
            <small>{each.offer.hint}</small>
          </label>
        ))}
      </fieldset>
      <Select
        label="Set in"
        choices={ruleset ? periodChoices(ruleset, offers).map(([key = "", title]) => [key, title]) : []}
        value={period ? chosen : ""}
        onChoose={choose}
      />
      <p class="buttons">
        <FileButton accept={PICTURE_TYPES} look="primary large" onChoose={(photo) => run(() => trace(photo))}>
          {kit ? "Trace a photograph" : "Trace a map"}
        </FileButton>
        <button type="button" class="large" onClick={() => run(() => begin(blank))}>
          Start blank
        </button>
        {kit?.importsMaps && (
          <FileButton accept={MAP_TYPES} look="large" onChoose={(map) => run(() => importMap(map))}>
            Import a Universal VTT map
          </FileButton>
        )}
        {kit?.countries && (
          <button type="button" class="large" onClick={() => run(() => generate(blank as Scenario, kit))}>
            Generate terrain
          </button>
        )}
      </p>
      <Complaint text={complaint} />
    </section>
  );
}

function Stock(): VNode {
  const { value: catalogue } = useLoaded(fetchCatalogue);
  const { complaint, run } = useTask(async (name: string) => begin(await fetchStockFile(name)));
  return (
    <section class="paper muster">
      <h2>Or change a copy of one of ours</h2>
      <div class="stock">
        {catalogue?.scenarios
          .filter(({ ruleset }) => RULESETS.has(ruleset))
          .map((scenario) => (
            <button key={scenario.name} type="button" class="cover" onClick={() => run(scenario.name)}>
              <small>{scenario.game}</small>
              <b>{scenario.title}</b>
              <span>{scenario.date}</span>
            </button>
          ))}
      </div>
      <Complaint text={complaint} />
    </section>
  );
}

export function StartPage(): VNode {
  const [changes, setChanges] = useState(0);
  usePageTitle("Editor");
  return (
    <div class="front">
      <header>
        <h1>
          <PageLink to="/" look="wordmark">
            Kohu
          </PageLink>
        </h1>
        <p>
          The editor: from your club’s table to a double-blind game.{" "}
          <a href={EDITING} target={MANUAL_TAB}>
            How it works
          </a>
        </p>
      </header>
      <main class="beginnings">
        <Beginnings changes={changes} />
        <YourScenarios changes={changes} onChange={() => setChanges((count) => count + 1)} />
        <Stock />
      </main>
    </div>
  );
}
