import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { fetchCatalogue, messageOf } from "../api";
import { CampaignForm } from "../campaign/start/campaign-form";
import { isChallenging } from "../club/listing";
import { ChallengeHeading, ClubLink, ClubShelf } from "../club/on-front-page";
import { type FreshClub, useClub } from "../club/use-club";
import { EDITOR, PageLink } from "../editor/links";
import { OwnScenarios } from "../editor/own-scenarios";
import { Lessons } from "../hints/lesson-buttons";
import { FREEFORM_GUIDE, GUIDE, MANUAL_TAB, rulesAddress } from "../manual";
import { MemberBar } from "../member/member-bar";
import { Briefing } from "../parts/briefing";
import { useLoaded } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { usePageTitle } from "../parts/page-title";
import type { CatalogueEntry } from "../protocol";
import { OPEN_A_RECORD } from "../replay/links";
import { router } from "../router";
import { isFreeform } from "../rulesets/freeform";
import { useStore } from "../store";
import { MyGames } from "./my-games";
import { NewGameForm } from "./new-game";
import { Thumbnail } from "./thumbnail";

const CLUB_REFRESH_MS = 60000;

interface CoverProps {
  scenario: CatalogueEntry;
  chosen: boolean;
  onChoose: () => void;
}

function Cover({ scenario, chosen, onChoose }: CoverProps): VNode {
  return (
    <button type="button" class="cover" aria-pressed={chosen} onClick={onChoose}>
      <Thumbnail scenario={scenario} />
      <small>{scenario.game}</small>
      <b>{scenario.title}</b>
    </button>
  );
}

function RulesLink({ scenario: { ruleset, campaign, game } }: { scenario: CatalogueEntry }): VNode {
  const [address, words] = isFreeform(ruleset)
    ? [FREEFORM_GUIDE, "The guide to the open table"]
    : [rulesAddress(ruleset), campaign ? "The campaign guide" : `The rules of ${game}`];
  return (
    <a href={address} target={MANUAL_TAB}>
      {words}
    </a>
  );
}

interface Choice {
  chosen?: CatalogueEntry;
  /** The scenario itself, if it is his own. */
  file?: Record<string, unknown>;
}

function Scenarios({ scenarios, fresh }: { scenarios: CatalogueEntry[]; fresh: FreshClub }): VNode {
  const [{ chosen, file }, setChoice] = useState<Choice>({ chosen: scenarios[0] });
  const details = useRef<HTMLElement>(null);
  const choose = (scenario: CatalogueEntry, own?: Choice["file"]): void => {
    setChoice({ chosen: scenario, file: own });
    details.current?.querySelector("h2")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <>
      <section class="covers" aria-label="Scenarios">
        {scenarios.map((scenario) => (
          <Cover
            key={scenario.name}
            scenario={scenario}
            chosen={scenario === chosen}
            onChoose={() => choose(scenario)}
          />
        ))}
      </section>
      {chosen && (
        <section ref={details} class="paper scenario">
          <header>
            <h2>{chosen.title}</h2>
            <p class="dateline">{chosen.date}</p>
            <p>{chosen.summary}</p>
          </header>
          <div class="history">
            <Briefing scenario={chosen} />
            <p class="further">
              <RulesLink scenario={chosen} /> ·{" "}
              <a href={GUIDE} target={MANUAL_TAB}>
                How to play here
              </a>
            </p>
          </div>
          {chosen.campaign ? (
            <CampaignForm key={file ?? chosen.name} scenario={chosen} file={file} />
          ) : (
            <NewGameForm key={file ?? chosen.name} scenario={chosen} file={file} />
          )}
        </section>
      )}
      <ClubShelf {...fresh} onChoose={choose} />
      <OwnScenarios onChoose={choose} />
    </>
  );
}

export function FrontPage(): VNode {
  const { value: catalogue, error } = useLoaded(fetchCatalogue);
  const fresh = useClub(CLUB_REFRESH_MS);
  const challenging = isChallenging(useStore(router).href);
  usePageTitle(challenging && "Post a challenge");
  return (
    <div class="front">
      <header>
        <h1 class="wordmark">Kohu</h1>
        <p>Wargames of the New Zealand Wars and others, with an umpire who keeps hidden troops hidden.</p>
        <p>
          <PageLink to={EDITOR}>Draw your own battle</PageLink>, or choose one of ours.
        </p>
        <MemberBar>
          <ClubLink club={fresh.club} />
        </MemberBar>
      </header>
      <main>
        {challenging ? <ChallengeHeading /> : <MyGames />}
        <Complaint text={error ? messageOf(error) : undefined} />
        {catalogue && !challenging && <Lessons lessons={catalogue.lessons} />}
        {catalogue && <Scenarios scenarios={catalogue.scenarios} fresh={fresh} />}
        <p class="open-a-record">
          <a href={OPEN_A_RECORD}>Open a record</a> of a finished game, to replay it or print its report.
        </p>
      </main>
      <footer>
        Made with EB Garamond (<a href="/static/font-licence.txt">licence</a>), Preact (
        <a href="/static/preact-licence.txt">licence</a>) and uqr (<a href="/static/uqr-licence.txt">licence</a>).
      </footer>
    </div>
  );
}
