// On the front page: the way to a member's own page, or to becoming one.
import type { ComponentChildren, VNode } from "preact";
import { PageLink } from "../editor/links";
import { useTask } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { router } from "../router";
import { recall } from "../saved";
import { useStore } from "../store";
import { ME } from "./device";
import { membership } from "./membership";

export const REVOKED =
  "This device has been signed out, so it has your games no longer. Your newest personal link will bring them back.";

/** With no name to go by, the page asks for one. */
async function joinAtOnce(): Promise<void> {
  const name = recall("name")?.trim();
  await (name && membership.join(name));
  router.go(ME);
}

export function MemberBar({ children }: { children?: ComponentChildren }): VNode {
  const { me, loaded, revoked } = useStore(membership);
  const { busy, complaint, run } = useTask(joinAtOnce);
  return (
    <nav class="member-bar" aria-label="Membership">
      {children}
      {me && (
        <PageLink to={ME}>
          <bdi>{me.name}</bdi>: your page and personal link
        </PageLink>
      )}
      {loaded && !me && (
        <>
          <button type="button" disabled={busy} onClick={() => run()}>
            Become a member
          </button>
          <PageLink to={ME}>I am one already</PageLink>
        </>
      )}
      <Complaint text={complaint ?? (revoked ? REVOKED : undefined)} />
    </nav>
  );
}
