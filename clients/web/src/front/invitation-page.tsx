// An invitation is only looked at until its reader gives his name, so opening the link never uses it up.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchInvitation, fetchPublicView, messageOf } from "../api";
import { sightInWords } from "../blindness";
import { UMPIRE } from "../desk/acts";
import { openSocketEarly } from "../game/socket";
import { prepareTable } from "../lazy/lazy";
import { deviceToken, followMember } from "../member/device";
import { Briefing } from "../parts/briefing";
import { useLoaded, useSubmission } from "../parts/loading";
import { Complaint, Notice } from "../parts/notice";
import { usePageTitle } from "../parts/page-title";
import { SideBadge } from "../parts/side-badge";
import type { Invitation, View } from "../protocol";
import { router } from "../router";
import { recall, savedSeat } from "../saved";
import { claimSeat, hasTried, keepSeat, sideLink, watchLink } from "../seats";
import { suggestionsInWords } from "../suggestions";
import { matesOf, seatTitle, sideIndex, teamOf } from "../teams";
import { listed, paceInWords } from "../words";
import { NameField } from "./name-field";

interface Props {
  game: string;
  invite: string;
}

/** The umpire, or else the one person seated. Among several there is no telling who sent the link. */
function hostOf({ umpire, seats }: View): string | undefined {
  const people = Object.values(seats).filter(({ player, computer, vacant }) => player && !computer && !vacant);
  return umpire?.player ?? (people.length === 1 ? people[0]?.player : undefined);
}

function Place({ view, role }: { view: View; role: string }): VNode {
  const mates = matesOf(view, role).map((mate) => seatTitle(view, mate));
  return (
    <>
      <p class="your-side">
        Your {view.campaign ? "command" : "side"}: <SideBadge index={sideIndex(view, role)} />
        <b>{teamOf(view, role)?.name}</b>
      </p>
      {mates.length > 0 && (
        <p>
          You are <b>{view.seats[role]?.name}</b>, with a command of your own, beside {listed(mates)}.
        </p>
      )}
    </>
  );
}

function Letter({ game, invite, view, invitation }: Props & { view: View; invitation: Invitation }): VNode {
  const [{ role, listed: shown }, setInvitation] = useState(invitation);
  const [name, setName] = useState(recall("name") ?? "");
  const { busy, complaint, submit } = useSubmission(async () => {
    const claimed = claimSeat(game, view.scenario.title, invite, name.trim(), !shown);
    // The game may have been listed since this page was opened.
    claimed.catch(() => fetchInvitation(game, invite).then(setInvitation, () => undefined));
    openSocketEarly(game);
    router.replace(keepSeat(await claimed));
  });
  useEffect(() => prepareTable(game, view), []);
  usePageTitle("Invitation", view.scenario.title);
  const host = hostOf(view);
  return (
    <main class="paper letter">
      <p class="dateline">
        {host === undefined ? "You are invited" : `${host} invites you`} to {role === UMPIRE ? "umpire" : "fight"}
      </p>
      <h1>{view.scenario.title}</h1>
      <p class="dateline">{view.scenario.date}</p>
      <form class="muster" onSubmit={submit}>
        {role === UMPIRE ? (
          <p>The umpire sees everybody’s secrets, so must not be one of the players.</p>
        ) : (
          <Place view={view} role={role} />
        )}
        {view.umpire && role !== UMPIRE && <p>This game has an umpire, who sees everything and may step in.</p>}
        <p>
          {sightInWords(view)} {paceInWords(view)} {suggestionsInWords(view)}
        </p>
        {deviceToken() && <p class="hint">A member is signed in here, and will have this seat on all their devices.</p>}
        {shown && (
          <p>Listed at the club, which can watch it and any rematch, see the result and replay it, without the chat.</p>
        )}
        <NameField name={name} onChange={setName} />
        <Complaint text={complaint} />
        <button type="submit" class="primary large" disabled={busy}>
          Take this seat
        </button>
      </form>
      <Briefing scenario={view.scenario} />
    </main>
  );
}

function Used({ game }: Pick<Props, "game">): VNode {
  const watch = (
    <a class="button primary" href={watchLink(game)}>
      Watch the game
    </a>
  );
  return (
    <Notice title="This invitation has been used" action={watch}>
      An invitation works once, and somebody has taken this seat. If that was you, open the game in the browser that you
      used; Share, at the table, has a link for other devices.
    </Notice>
  );
}

export function InvitationPage({ game, invite }: Props): VNode | null {
  const { value, error } = useLoaded(async () => {
    const [invitation, view] = await Promise.all([fetchInvitation(game, invite), fetchPublicView(game)]);
    await (invitation.claimed && followMember());
    return { ...invitation, view };
  });
  const seat = value?.claimed ? savedSeat(game, value.role) : undefined;
  useEffect(() => seat && router.replace(sideLink(seat)), [seat?.token]);
  if (error) {
    return <Notice title="This invitation cannot be opened">{messageOf(error)}</Notice>;
  }
  if (value === undefined || seat) {
    return null;
  }
  if (value.claimed && !hasTried(invite)) {
    return <Used game={game} />;
  }
  return <Letter game={game} invite={invite} view={value.view} invitation={value} />;
}
