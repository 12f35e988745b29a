import type { VNode } from "preact";
import { WayBack } from "../campaign/battles/ways";
import { MANUAL_TAB, rulesAddress } from "../manual";
import { Goals } from "../parts/goals";
import { Rows } from "../parts/rows";
import { Seats } from "../players/seats";
import type { View } from "../protocol";
import type { SavedSeat } from "../saved";
import { Clock } from "./clock";
import type { Session } from "./session";

export type Paper = "Orders" | "Briefing" | "Share" | "Game" | "Help" | "Result";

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
