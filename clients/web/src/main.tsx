import { render, type VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { CLUB } from "./club/links";
import { EDITOR } from "./editor/links";
import { GameEntry } from "./front/game-entry";
import { KeyDialog } from "./front/key-dialog";
import { gameAt } from "./game/address";
import { watchGestures } from "./gesture";
import { ClubPage, EditorPage, FrontPage, GameReplay, MailPage, MePage, RecordReplay } from "./lazy/lazy";
import { ME } from "./member/device";
import { Notice } from "./parts/notice";
import { QuestionDialog } from "./parts/question";
import { OPEN_A_RECORD } from "./replay/links";
import { router } from "./router";
import { fragmentOf } from "./seats";
import { useStore } from "./store";

function App(): VNode {
  const { href } = useStore(router);
  const [fault] = useErrorBoundary(reportError);
  const { pathname: path, hash } = new URL(href);
  const pathname = path.replace(/\/$/, "");
  const { game, replayed } = gameAt(pathname);
  if (fault) {
    return <Notice title="This page has gone wrong">Your game is safe on the server. Reload to carry on.</Notice>;
  }
  if (game !== undefined && replayed) {
    return <GameReplay key={game} game={game} fragment={fragmentOf(href)} />;
  }
  if (pathname === EDITOR) {
    return <EditorPage hash={hash} />;
  }
  if (pathname.startsWith("/mail")) {
    return <MailPage key={href} href={href} />;
  }
  if (pathname === CLUB) {
    return <ClubPage />;
  }
  if (pathname === ME) {
    return <MePage fragment={fragmentOf(href)} />;
  }
  if (pathname === OPEN_A_RECORD) {
    return <RecordReplay />;
  }
  return game === undefined ? <FrontPage /> : <GameEntry key={href} game={game} fragment={fragmentOf(href)} />;
}

watchGestures();
render(
  <>
    <App />
    <KeyDialog />
    <QuestionDialog />
  </>,
  document.getElementById("kohu") ?? document.body,
);
