// On the front page: the way to the club, and playing a scenario that a member has shared.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { PageLink } from "../editor/links";
import { checkBytes } from "../editor/requests";
import { membership } from "../member/membership";
import { useTask } from "../parts/loading";
import { Complaint } from "../parts/notice";
import type { CatalogueEntry, Club } from "../protocol";
import { fragmentOf } from "../seats";
import { counted } from "../words";
import { fetchSharedFile } from "./api";
import { CLUB, PLAYING } from "./links";
import { SharedFiles } from "./shared-files";
import type { FreshClub } from "./use-club";

export function ClubLink({ club }: { club?: Club }): VNode {
  const { items = [], next } = club?.lists?.challenges ?? {};
  const waiting = next === undefined ? counted(items.length, "open challenge") : "many open challenges";
  return (
    <PageLink to={CLUB} look="button">
      The club<span class="club-news">: {items.length > 0 ? waiting : "find an opponent"}</span>
    </PageLink>
  );
}

/** It stands in for the list of games, which would have looked for the member. */
export function ChallengeHeading(): VNode {
  useEffect(() => void membership.load(), []);
  return (
    <section class="paper" aria-labelledby="challenging">
      <h2 id="challenging">Post a challenge</h2>
      <p>
        Choose a battle and your side, and any member can take the other.{" "}
        <PageLink to={CLUB}>Back to the club</PageLink>
      </p>
    </section>
  );
}

interface Props extends FreshClub {
  onChoose: (entry: CatalogueEntry, file: Record<string, unknown>) => void;
}

export function ClubShelf({ club, refresh, onChoose }: Props): VNode {
  const { complaint, run } = useTask(async (id: string) => {
    const file = await fetchSharedFile(id);
    const { entry, problems } = await checkBytes(new Blob([JSON.stringify(file)]));
    if (entry === undefined) {
      throw new Error(`“${file.title}” cannot be played. ${problems[0]?.message ?? ""}`);
    }
    onChoose(entry, file);
  });
  useEffect(() => {
    const asked = fragmentOf(location.href).get(PLAYING);
    return asked ? run(encodeURIComponent(asked)) : undefined;
  }, []);
  return (
    <>
      <Complaint text={complaint} />
      {club?.lists && club.lists.files.items.length > 0 && (
        <section class="paper club-shelf" aria-labelledby="club-shelf">
          <h2 id="club-shelf">Shared at the club</h2>
          <SharedFiles lists={club.lists} onPlay={run} onChange={refresh} />
        </section>
      )}
    </>
  );
}
