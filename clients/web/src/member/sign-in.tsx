// A link is only looked at until its reader agrees. So a mail scanner spends none, and nobody is signed in as a
// stranger, who would then see their games, by following a link.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf, post } from "../api";
import { useLoaded, useSubmission } from "../parts/loading";
import { Complaint, Notice } from "../parts/notice";
import { usePageTitle } from "../parts/page-title";
import type { LinkOwner, Me } from "../protocol";
import { router } from "../router";
import { useStore } from "../store";
import { listed } from "../words";
import { ME } from "./device";
import { lastDeviceWarning } from "./devices";
import { fileSync } from "./file-sync";
import { membership } from "./membership";
import { guestSeats, leaveInBrowser } from "./seat-sync";

const MOST_NAMED = 4;

function inBrief(titles: string[]): string {
  const more = titles.length - MOST_NAMED;
  return listed(more > 1 ? [...titles.slice(0, MOST_NAMED), `${more} more`] : titles);
}

interface CheckProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: string;
}

function Check({ checked, onChange, children }: CheckProps): VNode {
  return (
    <label class="agreeing">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{children}</span>
    </label>
  );
}

interface Props {
  link: string;
  owner: LinkOwner;
  /** Whose device this was when the link was opened. */
  earlier?: Me;
}

function Agreement({ link, owner, earlier }: Props): VNode {
  const [bringing, setBringing] = useState(earlier === undefined);
  const [merging, setMerging] = useState(false);
  const [seats] = useState(guestSeats);
  const { value: files = [] } = useLoaded(() => fileSync.guestFiles());
  const other = earlier?.id === owner.id ? undefined : earlier;
  const makeWay = async (): Promise<void> => {
    if (membership.state.me) {
      await (merging ? membership.deleteMember() : membership.signOut());
    }
    if (!bringing) {
      seats.forEach(leaveInBrowser);
      fileSync.leaveInBrowser(files, true);
    }
  };
  const { busy, complaint, submit } = useSubmission(async () => {
    await membership.signIn(link, makeWay);
    router.replace(owner.recovery ? `${ME}#recovered` : ME);
  });
  usePageTitle("Sign in");
  const titles = [...seats.map(({ title }) => title), ...files.map(({ file }) => file.title || "Untitled")];
  return (
    <main class="paper letter">
      <p class="dateline">{owner.recovery ? "A way back to your games" : "A personal link"}</p>
      <h1>
        Sign in as <bdi>{owner.name}</bdi>?
      </h1>
      <form class="muster" onSubmit={submit}>
        <p>
          <b>Go on only if this link is your own.</b> Its owner will see every game that is played in this browser.
          {owner.recovery && " It works once, and gives you a new personal link in place of the lost one."}
        </p>
        {other && (
          <>
            <p class="caution">
              This browser is signed in as another member, <bdi>{other.name}</bdi>, who will be signed out.{" "}
              {!merging && lastDeviceWarning(other)}
            </p>
            <Check checked={merging} onChange={setMerging}>
              That member is me too. Bring its games and scenarios along, and delete it.
            </Check>
          </>
        )}
        {titles.length > 0 && (
          <Check checked={bringing} onChange={setBringing}>
            {`Bring along what this browser holds as a guest: ${inBrief([...new Set(titles)])}.`}
          </Check>
        )}
        <Complaint text={complaint} />
        <p class="buttons">
          <button type="submit" class="primary large" disabled={busy}>
            Sign in
          </button>
          <button type="button" disabled={busy} onClick={() => router.replace("/")}>
            Not now
          </button>
        </p>
      </form>
    </main>
  );
}

export function SignIn({ link }: { link: string }): VNode | null {
  const { value, error } = useLoaded(async () => {
    const [owner] = await Promise.all([post<LinkOwner>("/me/link/owner", { link }), membership.load()]);
    await membership.prepareFor(owner.id);
    return { owner, earlier: membership.state.me };
  });
  const { me } = useStore(membership);
  const arrived = value !== undefined && !value.owner.recovery && value.earlier?.id === value.owner.id;
  useEffect(() => (arrived ? router.replace(ME) : undefined), [arrived]);
  if (error) {
    const action = (
      <a class="button primary" href={ME}>
        {me ? "To your page" : "Lost your link?"}
      </a>
    );
    return (
      <Notice title="This link cannot be opened" action={action}>
        {messageOf(error)}
      </Notice>
    );
  }
  return value && !arrived ? <Agreement link={link} {...value} /> : null;
}
