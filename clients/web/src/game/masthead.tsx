import type { VNode } from "preact";
import { WayBack } from "../campaign/battles/ways";
import { UMPIRE } from "../desk/acts";
import { MANUAL_TAB, rulesAddress } from "../manual";
import { Goals } from "../parts/goals";
import { Rows } from "../parts/rows";
import { SideBadge } from "../parts/side-badge";
import type { View } from "../protocol";
import type { SavedSeat } from "../saved";
import { useStore } from "../store";
import { classes } from "../words";
import { Clock } from "./clock";
import type { Session } from "./session";
import type { Signals } from "./signals";

export type Paper = "Orders" | "Briefing" | "Share" | "Game" | "Help" | "Result";

function Presence({ online }: { online: boolean }): VNode {
  const words = online ? "online" : "away";
  return <span class={classes("presence", online && "online")} role="img" aria-label={words} title={words} />;
}

function Seats({ view, signals }: { view: View; signals: Signals }): VNode {
  const { presence } = useStore(signals);
  const seats = Object.entries(view.seats).sort(([, a], [, b]) => a.index - b.index);
  return (
    <ul class="seats">
      {seats.map(([role, { index, name, player, computer, vacant }]) => (
        <li key={role} class={role === view.you ? "you" : undefined}>
          <SideBadge index={index} />
          <b>{name}</b>{" "}
          <i>{role === view.you ? "you" : vacant ? "a substitute is invited" : (player ?? "not here yet")}</i>
          {presence && player && !computer && role !== view.you && <Presence online={presence.online.includes(role)} />}
        </li>
      ))}
      {view.umpire && (
        <li class={classes("umpire", view.you === UMPIRE && "you")}>
          <b>Umpire</b> <i>{view.you === UMPIRE ? "you" : (view.umpire.player ?? "not here yet")}</i>
          {presence && view.umpire.seated && view.you !== UMPIRE && (
            <Presence online={presence.online.includes(UMPIRE)} />
          )}
        </li>
      )}
      {presence && presence.spectators > 0 && (
        <li class="watching">
          <i>{presence.spectators} watching</i>
        </li>
      )}
    </ul>
  );
}

interface Props {
  session: Session;
  view: View;
  present: View;
  seat?: SavedSeat;
  onOpen: (paper: Paper) => void;
}

export function Masthead({ session: { connection }, view, present, seat, onOpen }: Props): VNode {
  const opener = (paper: Paper): VNode => (
    <button type="button" onClick={() => onOpen(paper)}>
      {paper}
    </button>
  );
  return (
    <header class="masthead">
      <a class="wordmark" href="/">
        Kohu
      </a>
      <h1 class="unseen">{view.scenario.title}</h1>
      <Seats view={present} signals={connection.signals} />
      <Clock signals={connection.signals} view={present} />
      <Rows rows={view.status ?? []} />
      <nav>
        <WayBack view={view} seat={seat} label="Campaign" />
        {view.outcome ? opener("Result") : view.you !== undefined && opener("Game")}
        {opener("Share")}
        {opener("Briefing")}
        <a class="button" href={rulesAddress(view.ruleset)} target={MANUAL_TAB}>
          Rules
        </a>
        {opener("Help")}
      </nav>
      <Goals view={view} />
    </header>
  );
}
