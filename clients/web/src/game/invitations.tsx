// What can be done while a seat is empty: hand out its invitation, or cancel a game that has not started.

import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { postCancel } from "../api";
import { UMPIRE, viewerName } from "../desk/acts";
import { ListingPanel, QrCode } from "../lazy/lazy";
import { CopyLink, isLoopback, LoopbackWarning } from "../parts/copy-link";
import { SeatContext } from "../parts/kept";
import { useLoaded, useSubmission } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { confirmed, type Question } from "../parts/question";
import { saveFile } from "../parts/save-file";
import { SideBadge } from "../parts/side-badge";
import type { View } from "../protocol";
import { isAtRealTable } from "../real-table/way";
import { router } from "../router";
import { forgetSeat, recall, type SavedSeat } from "../saved";
import { alliesOf, hasBegun, sideIndex, teamOf } from "../teams";
import type { Transport } from "./connection";

const FEW = 2;

const CANCELLING: Question = {
  title: "Cancel this game?",
  text: "It will be deleted for everybody, and its invitations will stop working.",
  yes: "Cancel the game",
  no: "Keep waiting",
};

interface Invitation {
  role: string;
  invite: string;
}

/** The server knows only the address at which the game was made, and this page may have come by a better one. */
function reachable({ role, invite }: Invitation): Invitation {
  const { pathname, hash } = new URL(invite);
  return { role, invite: isLoopback(invite) ? location.origin + pathname + hash : invite };
}

function emptyRoles({ seats, umpire }: View): string[] {
  const roles = Object.entries(seats).flatMap(([role, { player, vacant }]) => (player && !vacant ? [] : role));
  return umpire && umpire.player === undefined ? [...roles, UMPIRE] : roles;
}

/** A game that was made without naming its maker has them only in the browser that made it. */
function storedInvitations({ game, invitations = {} }: SavedSeat, view: View): Invitation[] {
  const ofCampaign: Invitation[] = JSON.parse(recall(`invitations.${game}`) ?? "[]");
  const ofBattle = Object.entries(invitations).map(([role, invite]) => ({ role, invite }));
  return [...ofCampaign, ...ofBattle].filter(({ role }) => !view.seats[role]?.vacant);
}

function Cancel({ seat }: { seat: SavedSeat }): VNode {
  const { busy, complaint, submit } = useSubmission(async () => {
    if (await confirmed(CANCELLING)) {
      await postCancel(seat.game, seat.token);
      router.replace("/");
      forgetSeat(seat);
    }
  });
  return (
    <p>
      <button type="button" class="quiet" disabled={busy} onClick={submit}>
        Cancel this game…
      </button>
      <Complaint text={complaint} />
    </p>
  );
}

function OneLink({ view, invitation: { role, invite } }: { view: View; invitation: Invitation }): VNode {
  const umpire = role === UMPIRE;
  return (
    <>
      <h2>Invite {umpire ? "the umpire" : "your opponent"}</h2>
      <p>
        {isAtRealTable(view.options) ? "Show this code" : "Send this link"} to whoever will{" "}
        {umpire ? "umpire, and so see everything" : "play "}
        <b>{view.seats[role]?.name}</b>. It works once.
      </p>
      {isAtRealTable(view.options) && <QrCode text={invite} label="QR code of the invitation" />}
      <CopyLink label={umpire ? "The umpire’s link" : "Invitation"} link={invite} />
    </>
  );
}

/** So that no link goes to the wrong side by mistake. */
function standingOf(view: View, role: string): string | undefined {
  const [own, his] = [teamOf(view, view.you), teamOf(view, role)];
  if (!view.sides || !own || !his) {
    return undefined;
  }
  const standing = alliesOf(view, own.role).includes(his.role) ? "your ally" : "against you";
  return own.role === his.role ? "on your side" : standing;
}

function Sheet({ view, invitations }: { view: View; invitations: Invitation[] }): VNode {
  const lines = invitations.map(({ role, invite }) => `\n${viewerName(view, role)}\n${invite}\n`);
  const save = (): void =>
    saveFile("invitations.txt", new Blob([`${view.scenario.title}\n`, ...lines], { type: "text/plain" }));
  return (
    <>
      <h2>Invite the players</h2>
      <p>Send each link to its own player only. It works once.</p>
      {invitations.map(({ role, invite }) => (
        <div key={invite}>
          <SideBadge index={sideIndex(view, role)} />
          <b>{viewerName(view, role)}</b> <i>{standingOf(view, role)}</i>
          {isAtRealTable(view.options) && <QrCode text={invite} label={`QR code for ${viewerName(view, role)}`} />}
          <CopyLink label={`Invitation for ${viewerName(view, role)}`} link={invite} />
        </div>
      ))}
      {invitations.length > FEW && (
        <button type="button" onClick={save}>
          Save them all as a file
        </button>
      )}
    </>
  );
}

interface Props {
  connection: Transport;
  /** The present one. */
  view: View;
}

/** The server gives them to the umpire and to whoever made the game, and refuses anybody else. */
function Unused({ connection, view, seat, roles }: Props & { seat: SavedSeat; roles: string[] }): VNode | null {
  const asked = JSON.stringify([roles, view.umpire?.step, connection.state.live]);
  const reply = useLoaded(() => connection.ask({ ask: "invitations" }), asked).value;
  const given = reply?.type === "answer" ? reply.invitations : undefined;
  const invitations = (given ?? storedInvitations(seat, view))
    .filter(({ role }) => roles.includes(role))
    .map(reachable);
  const mayCancel = !hasBegun(view) && (given !== undefined || !view.campaign);
  const [first] = invitations;
  const isDuellist = seat.role !== UMPIRE && !view.campaign && !view.sides;
  return first === undefined && !mayCancel ? null : (
    <section class="invitation" aria-label="Empty seats">
      {isDuellist
        ? invitations.map((each) => <OneLink key={each.role} view={view} invitation={each} />)
        : first && <Sheet view={view} invitations={invitations} />}
      {first && <LoopbackWarning link={first.invite} />}
      <ListingPanel view={view} seat={seat} />
      {mayCancel && <Cancel seat={seat} />}
    </section>
  );
}

export function Invitations({ connection, view }: Props): VNode | null {
  const seat = useContext(SeatContext);
  const roles = emptyRoles(view);
  return seat && roles.length > 0 && !view.outcome ? (
    <Unused connection={connection} view={view} seat={seat} roles={roles} />
  ) : null;
}
