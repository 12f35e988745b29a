// A finished campaign, a day at a time: what one commander believed, beside what was so.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { viewerName } from "../../desk/acts";
import { Camera } from "../../map/camera";
import { Tool, ZoomTools } from "../../map/tools";
import { SideBadge } from "../../parts/side-badge";
import type { CampaignView, HistoryMarker, HistoryTurn } from "../../protocol";
import { ICONS } from "../../replay/icons";
import type { SavedSeat } from "../../saved";
import type { Flag } from "../chart/flags";
import type { Situation } from "../chart/overlay";
import { ChartWindow } from "../chart/window";
import { LetterSheet } from "../commander/letters";
import { holdersOf } from "../situation";
import { SpreadPage } from "../spread";
import { ageOf, commandersOf, countryOf, inOrder, stands, type War } from "../war";
import { BattleReplays } from "./battle-replays";

function flagOf(view: War, turn: number, marker: HistoryMarker, index: number): Flag {
  const { sides, day_hours } = view.campaign;
  const { side, name, commander, at, seen, decoy } = marker;
  const age = seen === undefined ? undefined : ageOf(turn * day_hours - seen, day_hours);
  const kind = age ? "sighting" : decoy ? "decoy" : "force";
  const who = [name ?? sides[side]?.name, commander && `(${viewerName(view, commander)})`].filter(Boolean).join(" ");
  const [figure, strength] = {
    sighting: [
      `~${marker.stands}`,
      `about ${stands(marker.stands)}, seen ${age === "now" ? "just now" : `${age} ago`}`,
    ],
    decoy: [`(${marker.stands})`, "a decoy"],
    force: [String(marker.stands), stands(marker.stands)],
  }[kind];
  return {
    key: String(index),
    kind,
    at,
    side: sides[side]?.index,
    figure: figure ?? "",
    age,
    text: `${who}: ${strength}.`,
  };
}

/** With no `commander`, the truth. */
function situationAt(view: War, day?: HistoryTurn, commander?: string): Situation {
  const { forces = [], beliefs = {}, holders = {}, turn = 0 } = day ?? {};
  const markers = commander
    ? [...forces.filter((force) => force.commander === commander), ...(beliefs[commander] ?? [])]
    : forces;
  return {
    holders: commander ? {} : holdersOf(view.campaign, holders),
    arrows: [],
    contacts: [],
    flags: markers.filter(({ gone }) => !gone).map((marker, index) => flagOf(view, turn, marker, index)),
  };
}

function FlagList({ title, flags }: { title: string; flags: Flag[] }): VNode {
  return (
    <details class="fold">
      <summary>{title}</summary>
      <ul>
        {flags.map(({ key, side, text }) => (
          <li key={key}>
            <SideBadge index={side} />
            {text}
          </li>
        ))}
      </ul>
    </details>
  );
}

function lastDayOf({ reports, turn }: CampaignView): number {
  return reports ? Math.max(0, ...Object.keys(reports).map(Number)) : turn;
}

interface DaysProps {
  turn: number;
  last: number;
  title?: string;
  onTurn: (turn: number) => void;
}

function Days({ turn, last, title, onTurn }: DaysProps): VNode {
  return (
    <section class="timeline" aria-label="Timeline">
      <div class="tools transport">
        <Tool name="Back a day" icon={ICONS.back} onClick={() => onTurn(Math.max(turn - 1, 0))} />
        <Tool name="On a day" icon={ICONS.forward} onClick={() => onTurn(Math.min(turn + 1, last))} />
      </div>
      <p class="when" role="status">
        <b>{title}</b>
      </p>
      <div class="scale">
        <input
          type="range"
          aria-label="Day"
          max={last}
          value={turn}
          onInput={(event) => onTurn(event.currentTarget.valueAsNumber)}
        />
      </div>
    </section>
  );
}

export interface TimelineProps {
  /** As it ended. */
  view: War;
  /** The reader's, if he took part and the campaign is on this server. */
  seat?: SavedSeat;
  image?: string;
  buttons?: VNode;
  turn: number;
  /** Absent until it has come. */
  day?: HistoryTurn;
  onTurn: (turn: number) => void;
}

export function CampaignTimeline({ view, seat, image, buttons, turn, day, onTurn }: TimelineProps): VNode {
  const commanders = commandersOf(view);
  const [commander, setCommander] = useState(commanders.find((role) => role === seat?.role) ?? commanders[0] ?? "");
  const [note, setNote] = useState<string | undefined>(undefined);
  const camera = useMemo(() => new Camera(), []);
  const country = useMemo(() => countryOf(view), [view.terrain]);
  const [belief, truth] = [situationAt(view, day, commander), situationAt(view, day)];
  const lost = inOrder(view.campaign.lost_letters);
  const pane = (label: string, situation: Situation): VNode => (
    <div class="table">
      <ChartWindow
        {...{ label, situation, country, image, camera }}
        scenario={view.scenario}
        onTap={({ flag }) => setNote(flag?.text)}
      />
    </div>
  );
  return (
    <SpreadPage layout="replay" title={`Timeline: ${view.scenario.title}`} buttons={buttons}>
      <main class="panes two">
        <select
          aria-label="Whose belief"
          value={commander}
          onChange={(event) => setCommander(event.currentTarget.value)}
        >
          {commanders.map((role) => (
            <option key={role} value={role}>
              As {viewerName(view, role)} believed it
            </option>
          ))}
        </select>
        {pane("What was believed", belief)}
        <h2>As it really was</h2>
        {pane("As it really was", truth)}
        <div class="tools">
          <ZoomTools camera={camera} />
        </div>
      </main>
      <Days turn={turn} last={lastDayOf(view.campaign)} title={day?.title} onTurn={onTurn} />
      <aside class="notes annals" aria-label="Notes">
        <p class="hint" role="status">
          {note ?? "Tap a flag to read it."}
        </p>
        <FlagList title="What was believed" flags={belief.flags} />
        <FlagList title="What was so" flags={truth.flags} />
        <BattleReplays view={view} seat={seat} />
        <h2>The letters that never arrived</h2>
        {lost.length === 0 && <p class="hint">There were none.</p>}
        <ul class="slips">
          {lost.map(([key, letter]) => (
            <LetterSheet key={key} view={{ ...view, you: undefined }} letter={letter} />
          ))}
        </ul>
      </aside>
    </SpreadPage>
  );
}
