// The club's page: /club.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { fetchCatalogue } from "../api";
import { PageLink } from "../editor/links";
import { ME } from "../member/device";
import { JoinForm } from "../member/join";
import { MemberBar, REVOKED } from "../member/member-bar";
import { membership } from "../member/membership";
import { useLoaded } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { usePageTitle } from "../parts/page-title";
import type { ClubLists } from "../protocol";
import { router } from "../router";
import { useStore } from "../store";
import { Challenges } from "./challenges";
import { Games, ResultsTable } from "./games";
import { PLAYING } from "./links";
import { SharedFiles } from "./shared-files";
import { useClub } from "./use-club";

const REFRESH_MS = 5000;

function Lists({ lists, onChange }: { lists: ClubLists; onChange: () => void }): VNode {
  const { value: catalogue } = useLoaded(fetchCatalogue);
  return (
    <>
      <Challenges lists={lists} stock={catalogue?.scenarios ?? []} onChange={onChange} />
      <div class="columns">
        <div class="column">
          <Games list="playing" lists={lists} />
          <Games list="finished" lists={lists} />
        </div>
        <div class="column">
          <ResultsTable lists={lists} />
          <section class="paper" aria-labelledby="files">
            <h2 id="files">Shared scenarios and periods</h2>
            <SharedFiles lists={lists} onPlay={(id) => router.go(`/#${PLAYING}=${id}`)} onChange={onChange} />
          </section>
        </div>
      </div>
    </>
  );
}

export function ClubPage(): VNode {
  const { club, complaint, refresh } = useClub(REFRESH_MS);
  const { revoked } = useStore(membership);
  useEffect(() => void membership.load(), []);
  usePageTitle(club?.name ?? "The club");
  return (
    <div class="front club">
      <header>
        <PageLink to="/" look="wordmark">
          Kohu
        </PageLink>
        <h1>{club?.name ?? "\u00a0"}</h1>
        <p>Find an opponent, watch a game, or see who is winning.</p>
        {club?.lists && <MemberBar />}
      </header>
      <main>
        <Complaint text={complaint} />
        {club?.lists && <Lists lists={club.lists} onChange={refresh} />}
        {club && !club.lists && (
          <section class="paper letter">
            <h2>This page is for members</h2>
            <Complaint text={revoked ? REVOKED : undefined} />
            <p>Joining takes your name and this server’s key, which the host can give you.</p>
            <JoinForm />
            <p>
              Already a member? <PageLink to={ME}>Sign in with your personal link</PageLink>, which needs no key.
            </p>
          </section>
        )}
      </main>
    </div>
  );
}
