// The pages of a finished game: /g/ID/replay for one of this server's, and /replay for a record from anywhere.
import type { VNode } from "preact";
import { useErrorBoundary, useMemo, useState } from "preact/hooks";
import { messageOf } from "../api";
import { RecordedTimeline } from "../campaign/history/sources";
import { isWar } from "../campaign/war";
import { useLoaded } from "../parts/loading";
import { Complaint, Notice } from "../parts/notice";
import { usePageTitle } from "../parts/page-title";
import { router } from "../router";
import { type SavedSeat, savedSeat } from "../saved";
import { findSeat, fragmentOf } from "../seats";
import { useStore } from "../store";
import { Playhead } from "./playhead";
import type { Recording } from "./recording";
import { Report } from "./report";
import { recordingAtClub, recordingOfFile, recordingOfGame, reviewOf } from "./sources";
import { Viewer } from "./viewer";

const LOADING = "Laying the game out…";

interface Props {
  recording: Recording;
  seat?: SavedSeat;
}

function Masthead({ recording, reporting }: Props & { reporting: boolean }): VNode {
  const kept = location.hash
    .slice(1)
    .split("&")
    .filter((part) => part !== "" && part !== "report");
  const turnOver = (): void => router.go(`#${[...kept, ...(reporting ? [] : ["report"])].join("&")}`);
  return (
    <header class="masthead">
      <a class="wordmark" href="/">
        Kohu
      </a>
      <h1>
        {reporting ? "Battle report" : "Replay"}: {recording.spectator.last.view.scenario.title}
      </h1>
      <nav>
        <button type="button" onClick={turnOver}>
          {reporting ? "Replay" : "Battle report"}
        </button>
        {reporting && (
          <button type="button" onClick={() => print()}>
            Print
          </button>
        )}
      </nav>
    </header>
  );
}

function Afterwards({ recording, seat }: Props): VNode {
  const reporting = fragmentOf(useStore(router).href).has("report");
  const playhead = useMemo(() => new Playhead(recording), [recording]);
  const review = useLoaded(() => reviewOf(recording, seat));
  const [fault] = useErrorBoundary(reportError);
  usePageTitle(reporting ? "Battle report" : "Replay", recording.spectator.last.view.scenario.title);
  if (fault) {
    return <Notice title="This record cannot be shown">It holds something that this Kohu cannot draw.</Notice>;
  }
  const { view } = recording.spectator.last;
  if (isWar(view)) {
    return <RecordedTimeline recording={recording} view={view} seat={seat} />;
  }
  return (
    <div class={reporting ? "reporting" : "replay"}>
      <Masthead recording={recording} reporting={reporting} />
      {reporting ? (
        <Report recording={recording} />
      ) : (
        <Viewer recording={recording} playhead={playhead} role={seat?.role} review={review} />
      )}
    </div>
  );
}

/** A commander has another role in his battle than in the campaign, and none in a battle that he did not fight. */
function seatInBattle(game: string, commander: SavedSeat): Promise<SavedSeat> {
  return findSeat(game, commander.token).catch(() => ({ ...commander, game }));
}

function SeatReplay({ game, saved }: { game: string; saved: SavedSeat }): VNode {
  const { value, error } = useLoaded(async () => {
    const seat = saved.game === game ? saved : await seatInBattle(game, saved);
    return { seat, recording: await recordingOfGame(seat) };
  });
  if (error) {
    return <Notice title="This game cannot be replayed">{messageOf(error)}</Notice>;
  }
  return value ? <Afterwards {...value} /> : <p class="loading">{LOADING}</p>;
}

function ClubReplay({ game }: { game: string }): VNode {
  const { value, error } = useLoaded(() => recordingAtClub(game));
  if (error) {
    return (
      <Notice title="This game cannot be replayed">
        {messageOf(error)} If you played in it, open your seat’s link in this browser first. Or ask a player for the
        record, and open it from the front page.
      </Notice>
    );
  }
  return value ? <Afterwards recording={value} /> : <p class="loading">{LOADING}</p>;
}

export function GameReplay({ game, fragment }: { game: string; fragment: URLSearchParams }): VNode {
  // A seat in a campaign opens its battles.
  const home = fragment.get("campaign") ?? game;
  const seat = savedSeat(home, fragment.get("side") ?? undefined) ?? savedSeat(home);
  return seat ? <SeatReplay game={game} saved={seat} /> : <ClubReplay game={game} />;
}

export function RecordReplay(): VNode {
  const [state, setState] = useState<{ busy?: boolean; complaint?: string; recording?: Recording }>({});
  const open = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) {
      setState({ busy: true });
      recordingOfFile(file).then(
        (recording) => setState({ recording }),
        (error: unknown) => setState({ complaint: `${file.name}: ${messageOf(error)}` }),
      );
    }
    input.value = "";
  };
  usePageTitle("Open a record");
  return state.recording ? (
    <Afterwards recording={state.recording} />
  ) : (
    <main class="paper letter">
      <h1>Open a record</h1>
      <p>
        A record is the file that a player saves when a game is over, on this server or any other. It stays in your
        browser. One from the first release of Kohu is sent here to work out what really happened, and is not kept.
      </p>
      <label class="field">
        <span>The record</span>
        <input
          type="file"
          accept=".json,application/json"
          disabled={state.busy}
          onChange={(event) => open(event.currentTarget)}
        />
      </label>
      <p class="hint" role="status">
        {state.busy && LOADING}
      </p>
      <Complaint text={state.complaint} />
      <p>
        <a href="/">To the front page</a>
      </p>
    </main>
  );
}
