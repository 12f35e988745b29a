// What a commander has been told: a report for each turn, and all that has been sighted.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { viewerName } from "../../desk/acts";
import { rulesAddress } from "../../manual";
import { Cite } from "../../parts/cite";
import { SideBadge } from "../../parts/side-badge";
import type { CampaignView, Point, Report, Sighting } from "../../protocol";
import { topics } from "../../rulesets/campaign/hints.json";
import { classes } from "../../words";
import { Select } from "../fields";
import { pointOut, type Room } from "../room";
import { sightingTimes } from "../situation";
import { freshestFirst, type War } from "../war";

export function reportsOf({ reports = {} }: CampaignView): Report[] {
  return Object.values(reports).sort((a, b) => b.turn - a.turn);
}

function Show({ room, at }: { room: Room; at?: Point }): VNode | null {
  return at ? (
    <button type="button" class="quiet" onClick={() => pointOut(room, at)}>
      Show
    </button>
  ) : null;
}

function ReportSheet({ room, report }: { room: Room; report: Report }): VNode {
  return (
    <section class="slip" aria-label={report.title}>
      <h3>{report.title}</h3>
      <ul class="report-lines">
        {report.lines.map(({ topic, text, at }, index) => (
          <li key={index} class={`about-${topic}`}>
            <p>{text}</p>
            <Show room={room} at={at} />
            <Cite href={rulesAddress(room.view.ruleset, topics[topic])} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** With a `room`, each can be shown on its map. */
export function Sightings({ view, room, sightings }: { view: War; room?: Room; sightings: Sighting[] }): VNode {
  return (
    <ul class="report-lines">
      {sightings.map((sighting, index) => (
        <li key={index} class={classes(sighting.gone && "outdated")}>
          <p>
            <SideBadge index={view.campaign.sides[sighting.side]?.index} />
            {sighting.text}{" "}
            <small>
              {sightingTimes(sighting)}
              {sighting.gone && " They have since moved on."}
              {sighting.source !== view.you && ` From ${viewerName(view, sighting.source)}.`}
            </small>
          </p>
          {room && <Show room={room} at={sighting.where.at} />}
        </li>
      ))}
    </ul>
  );
}

export function Reports({ room }: { room: Room }): VNode {
  const { campaign } = room.view;
  const reports = reportsOf(campaign);
  const [turn, setTurn] = useState("");
  const report = reports.find((each) => String(each.turn) === turn) ?? reports[0];
  const sightings = freshestFirst(campaign.sightings).map(([, sighting]) => sighting);
  return (
    <>
      {report ? <ReportSheet room={room} report={report} /> : <p class="hint">There is no report yet.</p>}
      {reports.length > 1 && (
        <Select
          label="Report"
          value={String(report?.turn)}
          choices={reports.map((each) => [String(each.turn), each.title])}
          onChange={setTurn}
        />
      )}
      {sightings.length > 0 && (
        <details class="fold">
          <summary>Sightings ({sightings.length})</summary>
          <Sightings view={room.view} room={room} sightings={sightings} />
        </details>
      )}
    </>
  );
}
