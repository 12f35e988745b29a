// A game at a real table, on a phone or a shared screen. The players sit face to face, so this page never lights
// up, sounds, prompts or shows who is connected, and it opens with every secret covered.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { GameDialog } from "../courtesies/game-dialog";
import { PendingCourtesies, useRematch } from "../courtesies/pending";
import { UmpiresWord } from "../desk/ruling";
import { BriefingDialog, OrdersDialog, ResultDialog } from "../game/dialogs";
import { Invitations } from "../game/invitations";
import { usePaper } from "../game/paper";
import type { Session } from "../game/session";
import { ShareDialog } from "../game/share-dialog";
import { Dialog } from "../parts/dialog";
import { Complaint, Offline } from "../parts/notice";
import { usePageTitle } from "../parts/page-title";
import { SideBadge } from "../parts/side-badge";
import { Commands } from "../players/deal";
import type { GameEvent, Mark, View } from "../protocol";
import type { SavedSeat } from "../saved";
import { Log } from "../sidebar/log";
import { useStore } from "../store";
import { hasBegun, ownSide, sideIndex, teamOf } from "../teams";
import { classes } from "../words";
import { Debrief } from "./debrief";
import { Counters, Guards, TappedMap } from "./ground";
import { linesIn, sealedView } from "./journal";
import { MoreDialog, type Paper, ScreenDialog } from "./more-dialog";
import { latestIn, Panel, statementOf, Tray } from "./panel";
import { covered, isDeploying, ownPieces } from "./pieces";
import { fingerprintOf, witness } from "./proof";
import { Taps } from "./taps";

interface Props {
  game: string;
  /** Absent on a shared screen. */
  seat?: SavedSeat;
  session: Session;
  view: View;
}

interface Shown {
  view: View;
  log: GameEvent[];
}

/** The present, told all at once; but while a command waits, the moment before it. */
function useShown({ game, session: { playback }, view }: Props, waiting: boolean): Shown {
  const { log, behind } = playback.state;
  const shown = useRef<Shown>({ view, log });
  useLayoutEffect(() => (behind ? playback.skip() : undefined), [behind, view]);
  useEffect(() => (behind ? undefined : witness(game, view, log)), [behind, view]);
  if (!behind && !waiting) {
    shown.current = { view, log };
  }
  return shown.current;
}

function useCovering(taps: Taps, view: View): void {
  const deploying = isDeploying(view);
  useLayoutEffect(() => (deploying ? taps.uncover() : taps.cover()), [deploying, view.phase]);
  useEffect(() => {
    const leave = (): void => (document.hidden ? taps.cover() : undefined);
    document.addEventListener("visibilitychange", leave);
    return () => document.removeEventListener("visibilitychange", leave);
  }, [taps]);
}

function marksOf(event?: GameEvent): Mark[] {
  const asked = event?.kind === "answer" && event.to ? [{ kind: "pick", at: event.to }] : [];
  return [...asked, ...(statementOf(event).places ?? []).map((at) => ({ kind: "found", at }))];
}

interface PartProps extends Props, Shown {
  taps: Taps;
  paper?: Paper;
  onOpen: (paper?: Paper) => void;
}

function Bar({ taps, view, onOpen }: PartProps): VNode {
  const defends = view.real_table?.defenders?.includes(ownSide(view) ?? "");
  const hides = hasBegun(view) && !view.outcome && (defends || ownPieces(view).length > 0);
  const { uncovered } = taps.state;
  return (
    <header class="masthead">
      <a class="wordmark" href="/">
        Kohu
      </a>
      <h1>
        <span>
          <SideBadge index={sideIndex(view, view.you)} />
          {teamOf(view, view.you)?.name ?? view.scenario.title}
        </span>
        {view.seals && <small>Seal {fingerprintOf(view)}</small>}
      </h1>
      {hides && (
        <button type="button" onClick={() => (uncovered ? taps.cover() : taps.uncover())}>
          {uncovered ? "Cover secrets" : "Show secrets"}
        </button>
      )}
      {view.outcome && (
        <button type="button" onClick={() => onOpen("Result")}>
          Result
        </button>
      )}
      <button type="button" onClick={() => onOpen("More")}>
        More
      </button>
    </header>
  );
}

function Papers(props: PartProps & { courtesies: VNode }): VNode {
  const { game, seat, session, taps, view, log, paper, onOpen, courtesies } = props;
  const { connection } = session;
  const close = (): void => onOpen(undefined);
  const { outcome, seats, sides, ruleset } = view;
  return (
    <>
      {paper === "More" && <MoreDialog connection={connection} taps={taps} view={view} seat={seat} onOpen={onOpen} />}
      {paper === "Screen" && <ScreenDialog game={game} onClose={close} />}
      {paper === "Orders" && <OrdersDialog view={view} onClose={close} />}
      {paper === "Briefing" && <BriefingDialog view={view} onClose={close} />}
      {paper === "Share" && <ShareDialog game={game} view={view} seat={seat} onClose={close} />}
      {paper === "Log" && (
        <Dialog title="All that has been said" leave="To the table" onClose={close}>
          <Log log={log.filter((event) => !event.private)} seats={seats} sides={sides} ruleset={ruleset} />
        </Dialog>
      )}
      {paper === "Game" && seat && (
        <GameDialog connection={connection} view={view} seat={seat} onClose={close} onLeft={close} />
      )}
      {paper === "Result" && outcome && (
        <ResultDialog
          view={view}
          outcome={outcome}
          seat={seat}
          connection={connection}
          courtesies={courtesies}
          onClose={close}
        />
      )}
    </>
  );
}

function Playing(props: PartProps & { courtesies: VNode | false }): VNode {
  const { game, seat, session, taps, view, log, courtesies } = props;
  const { uncovered, subject, draft, waiting, refusal } = taps.state;
  const lines = useMemo(() => linesIn(view), [view.journals]);
  const onMap = useMemo(
    () => (view.journals ? sealedView(view, lines) : uncovered ? view : covered(view)),
    [view, uncovered],
  );
  const latest = view.outcome ? undefined : latestIn(log);
  const counters = view.real_table?.counters;
  return (
    <>
      <main class="table">
        {counters === undefined ? (
          <TappedMap session={session} taps={taps} view={onMap} marks={subject?.marks ?? marksOf(latest)} />
        ) : isDeploying(view) && uncovered ? (
          <Guards taps={taps} view={view} />
        ) : (
          <Counters taps={taps} view={onMap} />
        )}
      </main>
      <section class="answers" aria-label="Your decision" aria-busy={waiting}>
        {courtesies}
        {view.umpire && seat && <UmpiresWord log={log} seat={seat} />}
        {(uncovered || !hasBegun(view)) && <Commands connection={session.connection} view={view} />}
        <Invitations connection={session.connection} view={view} />
        {uncovered && !draft && !(counters && (subject || isDeploying(view))) && <Tray taps={taps} view={view} />}
        <Complaint text={refusal} />
        {view.outcome ? (
          <Debrief game={game} view={view} log={log} lines={lines} />
        ) : (
          <Panel taps={taps} view={view} latest={latest} />
        )}
      </section>
    </>
  );
}

export function RealTablePage(props: Props): VNode {
  const { seat, session } = props;
  const taps = useMemo(() => new Taps(session), [session]);
  const shown = useShown(props, useStore(taps).waiting);
  const { view, log } = shown;
  // The result does not open by itself, since the opened seals are what both want to see.
  const [paper, onOpen] = usePaper<Paper>({ ...view, outcome: undefined }, seat, "Orders");
  const parts = { ...props, ...shown, taps, paper, onOpen };
  const rematch = useRematch(view, seat);
  const courtesies = <PendingCourtesies connection={session.connection} view={view} log={log} rematch={rematch} />;
  useCovering(taps, view);
  usePageTitle(view.scenario.title);
  const stage = view.outcome ? "over" : seat && !hasBegun(view) && "joining";
  return (
    <div class={classes("real-table", stage, !seat && "shared")} onPointerDown={() => taps.keepUncovered()}>
      <Bar {...parts} />
      <Playing {...parts} courtesies={paper !== "Result" && courtesies} />
      {!session.connection.state.live && <Offline />}
      <Papers {...parts} courtesies={courtesies} />
    </div>
  );
}
