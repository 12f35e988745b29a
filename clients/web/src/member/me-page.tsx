// A member's own page. A guest finds the ways in here.
import type { FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LostLinkForm } from "../alerts/lost-link";
import { MemberAlertsSection } from "../alerts/member-alerts";
import { CLUB } from "../club/links";
import { PageLink } from "../editor/links";
import { MyGames } from "../front/my-games";
import { Complaint } from "../parts/notice";
import { usePageTitle } from "../parts/page-title";
import type { Me } from "../protocol";
import { router } from "../router";
import { useStore } from "../store";
import { ME } from "./device";
import { Devices } from "./devices";
import { fileSync } from "./file-sync";
import { JoinForm } from "./join";
import { REVOKED } from "./member-bar";
import { membership } from "./membership";
import { PersonalLink } from "./personal-link";
import { SignIn } from "./sign-in";
import { YourData } from "./your-data";

const SECTIONS: FunctionComponent<{ me: Me }>[] = [PersonalLink, MyGames, MemberAlertsSection, Devices, YourData];

/** An installed app has no address bar to paste it in. */
function LinkForm(): VNode {
  const [link, setLink] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    router.go(ME + link.slice(link.indexOf("#")).trim());
  };
  return (
    <form class="renaming" onSubmit={submit}>
      <label class="field">
        <span>Your personal link</span>
        <input
          required
          autocomplete="off"
          pattern=".*#link=\w+\s*"
          title="A personal link has #link= in it"
          value={link}
          onInput={(event) => setLink(event.currentTarget.value)}
        />
      </label>
      <button type="submit">Open it</button>
    </form>
  );
}

function WaysIn(): VNode {
  return (
    <>
      <section class="paper muster">
        <h2>Become a member</h2>
        <p>
          You get one personal link, which brings your games, scenarios and alerts to any device. There is no password,
          and what this browser holds comes along. You can also go on playing as a guest.
        </p>
        <JoinForm />
      </section>
      <section class="paper muster">
        <h2>Already a member?</h2>
        <p>Open your personal link here, or scan its code from this page on a device that is signed in.</p>
        <LinkForm />
        <h3>Lost your link?</h3>
        <LostLinkForm />
        <p>
          Whoever runs this server can always make you a new one, with <code>kohu-server recover</code>.
        </p>
      </section>
    </>
  );
}

function OwnPage({ fragment }: { fragment: URLSearchParams }): VNode {
  const { me, loaded, revoked, complaint } = useStore(membership);
  useEffect(() => void membership.load().then(() => fileSync.all()), []);
  useEffect(() => scrollTo(0, 0), [me?.id]);
  usePageTitle("Your page");
  return (
    <div class="front member-page">
      <header>
        <h1 class="wordmark">
          <PageLink to="/">Kohu</PageLink>
        </h1>
        {me && (
          <p>
            You are signed in as <bdi>{me.name}</bdi>. <PageLink to="/">Start a game</PageLink>, or find one at{" "}
            <PageLink to={CLUB}>the club</PageLink>.
          </p>
        )}
      </header>
      <main>
        <Complaint text={complaint ?? (revoked ? REVOKED : undefined)} />
        {me && fragment.has("recovered") && (
          <p class="paper" role="status">
            You are back, with a new personal link to save. Below, sign out any device that you no longer have.
          </p>
        )}
        {loaded && !me && fragment.has("deleted") && (
          <p class="paper" role="status">
            Your membership is deleted. <PageLink to="/">Your games</PageLink> are still in this browser, as a guest’s.
          </p>
        )}
        {me ? SECTIONS.map((Section, index) => <Section key={`${me.id} ${index}`} me={me} />) : loaded && <WaysIn />}
      </main>
    </div>
  );
}

export function MePage({ fragment }: { fragment: URLSearchParams }): VNode {
  const link = fragment.get("link");
  return link ? <SignIn key={link} link={link} /> : <OwnPage fragment={fragment} />;
}
