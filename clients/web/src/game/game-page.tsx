import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { useYourMove } from "../alerts/your-move";
import { isWar } from "../campaign/war";
import { GameDialog } from "../courtesies/game-dialog";
import { PendingCourtesies, useRematch } from "../courtesies/pending";
import { UMPIRE } from "../desk/acts";
import { CampaignPage, DeskTable, RealTablePage } from "../lazy/lazy";
import { usePictures } from "../map/pieces/pictures";
import { Table } from "../map/table";
import { followMember } from "../member/device";
import { SeatContext } from "../parts/kept";
import { Notice, Offline } from "../parts/notice";
import type { Refused, View } from "../protocol";
import { isAtRealTable } from "../real-table/way";
import { forgetTyped, type SavedSeat, savedSeat } from "../saved";
import { useKeptFocus } from "../sidebar/focus";
import { Sidebar } from "../sidebar/sidebar";
import { useStore } from "../store";
import { classes } from "../words";
import { useBareTable } from "./bare-table";
import { BriefingDialog, HelpDialog, OrdersDialog, ResultDialog } from "./dialogs";
import { LiveRegion } from "./live-region";
import { Masthead, type Paper } from "./masthead";
import { usePaper } from "./paper";
import { newSession, type Session } from "./session";
import { ShareDialog } from "./share-dialog";

const SEAT_GONE = ["bad_token", "unknown_game"];
const UNFOLDING = <p class="loading">Unfolding the map…</p>;

interface Props {
  game: string;
  /** Absent for a spectator. */
  seat?: SavedSeat;
}

interface GameProps extends Props {
  session: Session;
  view: View;
  present: View;
  /** The view is a bare table, which is laid out unseen while the seat's own is on its way. */
  unfolding?: boolean;
}

function Game({ game, seat, session, view, present, unfolding }: GameProps): VNode {
  const { connection, playback } = session;
  const [paper, setPaper] = usePaper<Paper>(view, seat, "Orders");
  const close = (): void => setPaper(undefined);
  // In a team the game goes on, and no result comes to take the dialog's place.
  const leave = (): void => {
    playback.skip();
    setPaper(playback.state.view?.outcome && "Result");
  };
  const courtesies = (
    <PendingCourtesies
      connection={connection}
      view={present}
      log={playback.state.log}
      rematch={useRematch(present, seat)}
    />
  );
  const masthead = (shown: View): VNode => (
    <Masthead session={session} view={shown} present={present} seat={seat} onOpen={setPaper} />
  );
  useYourMove(game, present);
  useKeptFocus();
  return (
    <div class={classes("game", unfolding && "unfolding")}>
      {view.you === UMPIRE ? (
        <DeskTable masthead={masthead} own={session} present={present} courtesies={paper !== "Result" && courtesies} />
      ) : (
        <>
          {unfolding ? UNFOLDING : masthead(view)}
          <Table session={session} view={view} />
          {!unfolding && (
            <Sidebar session={session} view={view} seat={seat} courtesies={paper !== "Result" && courtesies} />
          )}
        </>
      )}
      {!unfolding && <LiveRegion session={session} />}
      {!unfolding && !connection.state.live && <Offline />}
      {paper === "Orders" && <OrdersDialog view={view} onClose={close} />}
      {paper === "Briefing" && <BriefingDialog view={view} onClose={close} />}
      {paper === "Share" && <ShareDialog game={game} view={view} seat={seat} onClose={close} />}
      {paper === "Game" && seat && (
        <GameDialog connection={connection} view={present} seat={seat} onClose={close} onLeft={leave} />
      )}
      {paper === "Help" && <HelpDialog view={view} playback={playback} onClose={close} />}
      {paper === "Result" && view.outcome && (
        <ResultDialog
          view={view}
          outcome={view.outcome}
          seat={seat}
          connection={connection}
          courtesies={courtesies}
          onClose={close}
        />
      )}
    </div>
  );
}

/** Only a damaged game may open later, once its host has restored it. */
function TurnedAway({ game, refusal: { code, message } }: { game: string; refusal: Refused }): VNode {
  if (code !== "damaged") {
    return <Notice title="This game cannot be opened">{message}</Notice>;
  }
  const retry = (
    <button type="button" onClick={() => location.reload()}>
      Try again
    </button>
  );
  return (
    <Notice title="This game is damaged" action={retry}>
      {message} Tell the host that it is game <b>{game}</b>, and try again once it is restored.
    </Notice>
  );
}

/** A member's device may have a pass by now, in place of the token that was refused. */
async function leaveSeat(seat: SavedSeat): Promise<void> {
  await followMember();
  const saved = savedSeat(seat.game, seat.role);
  if (saved?.holder === "member" && saved.token !== seat.token) {
    location.reload();
  } else {
    forgetTyped(seat);
  }
}

export function GamePage({ game, seat }: Props): VNode {
  const session = useMemo(() => newSession(game, seat), [game, seat?.token]);
  const { view, present } = useStore(session.playback);
  const { turnedAway } = useStore(session.connection);
  const bare = useBareTable(game);
  usePictures(present, game, seat?.token);
  useLayoutEffect(() => {
    const askFirst = (event: Event): void => (session.connection.hasUnsent ? event.preventDefault() : undefined);
    session.connection.open();
    addEventListener("beforeunload", askFirst);
    return () => {
      removeEventListener("beforeunload", askFirst);
      session.connection.close();
    };
  }, [session]);
  useEffect(() => {
    if (seat && turnedAway && SEAT_GONE.includes(turnedAway.code)) {
      void leaveSeat(seat);
    }
  }, [turnedAway]);
  if (turnedAway !== undefined) {
    return <TurnedAway game={game} refusal={turnedAway} />;
  }
  if (view === undefined || present === undefined) {
    return bare && !isWar(bare) && !isAtRealTable(bare.options) ? (
      <SeatContext.Provider value={seat}>
        <Game game={game} seat={seat} session={session} view={bare} present={bare} unfolding />
      </SeatContext.Provider>
    ) : (
      UNFOLDING
    );
  }
  return (
    <SeatContext.Provider value={seat}>
      {isWar(present) ? (
        <CampaignPage game={game} seat={seat} session={session} view={present} />
      ) : isAtRealTable(present.options) && present.you !== UMPIRE ? (
        <RealTablePage game={game} seat={seat} session={session} view={present} />
      ) : (
        <Game game={game} seat={seat} session={session} view={view} present={present} />
      )}
    </SeatContext.Provider>
  );
}
