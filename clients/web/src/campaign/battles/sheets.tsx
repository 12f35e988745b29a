// What is taken to the club's table: a map for everybody, and a secret sheet for each side, each on its own paper.

import type { VNode } from "preact";
import { fetchSheets, messageOf } from "../../api";
import { boxOf, INCH, middleOf } from "../../geometry";
import { Border, sheetOf, viewBoxOf } from "../../map/border";
import { Marks } from "../../map/marks";
import { Captions } from "../../map/pieces/captions";
import { Pieces } from "../../map/pieces/pieces";
import { Land } from "../../map/sheet";
import { useLoaded } from "../../parts/loading";
import { Complaint } from "../../parts/notice";
import { Rows } from "../../parts/rows";
import { SideBadge } from "../../parts/side-badge";
import { groundName, inches, placeInWords } from "../../places";
import type { Terrain, View } from "../../protocol";
import type { SavedSeat } from "../../saved";
import { sideIndex, sidesIn } from "../../teams";

/** How wide a map is on paper. */
const MAP_PIXELS = 680;

function TableMap({ view, label }: { view: View; label: string }): VNode {
  const { table, terrain, scenario, marks = {} } = view;
  const sheet = sheetOf(table);
  const pixel = sheet.width / MAP_PIXELS;
  return (
    <figure class="plate">
      <svg class="daylight clear-air" viewBox={viewBoxOf(sheet)} role="img" aria-label={label}>
        <Land table={table} terrain={terrain} sides={sidesIn(view)} />
        <Border table={table} title={scenario.title} date={scenario.date} />
        <Marks marks={Object.values(marks)} view={view} pixel={pixel} />
        <Pieces view={view} standings={new Map()} pixel={pixel} />
        <Captions view={view} pixel={pixel} />
      </svg>
    </figure>
  );
}

function Cards({ view: { panels = {} } }: { view: View }): VNode {
  return (
    <div class="printed-cards">
      {Object.entries(panels)
        .sort(([, a], [, b]) => a.order - b.order)
        .map(([key, { title, subtitle, rows }]) => (
          <div key={key}>
            <b>{title}</b> <i>{subtitle}</i>
            <Rows rows={rows} />
          </div>
        ))}
    </div>
  );
}

function paragraphs(texts: string[] = []): VNode[] {
  return texts.map((text, index) => <p key={index}>{text}</p>);
}

/** Nobody lays scenery to a tenth of an inch. */
function roughly(length: number): number {
  return Math.round(length / INCH) * INCH;
}

function measured(feature: Terrain): string {
  const { width, height } = boxOf(feature);
  const [across, down] = middleOf(feature);
  const size = [width, height].map((length) => inches(Math.max(roughly(length), INCH))).join(" by ");
  return `${size}, its middle ${placeInWords([roughly(across), roughly(down)])}`;
}

function PublicMap({ view }: { view: View }): VNode {
  const { scenario, table, terrain } = view;
  return (
    <section class="paper report printed" aria-label="The map, for everybody">
      <header>
        <h2>{scenario.title}</h2>
        <p class="dateline">
          For everybody. The table is {inches(table.width)} by {inches(table.depth)}, and the map is ruled in feet.
        </p>
      </header>
      <TableMap view={view} label="Map of the table" />
      {paragraphs(scenario.briefing)}
      <Cards view={view} />
      {Object.keys(terrain).length > 0 && <h3>Laying the table, from its north-west corner</h3>}
      <ul class="laying">
        {Object.entries(terrain)
          .sort(([, a], [, b]) => a.kind.localeCompare(b.kind))
          .map(([key, feature]) => (
            <li key={key}>
              {groundName(feature)}: {measured(feature)}
            </li>
          ))}
      </ul>
    </section>
  );
}

function SecretSheet({ role, view }: { role: string; view: View }): VNode {
  const { name = role } = view.seats[role] ?? {};
  return (
    <section class="paper report printed" aria-label={`Secret sheet for ${name}`}>
      <header>
        <h2>
          <SideBadge index={sideIndex(view, role)} />
          {name}
        </h2>
        <p class="dateline">Secret. Show this sheet to nobody but the umpire.</p>
      </header>
      {paragraphs(view.scenario.side_briefing)}
      <TableMap view={view} label={`The table, as ${name} knows it`} />
      <Cards view={view} />
    </section>
  );
}

export function Sheets({ seat: { game, token }, battle }: { seat: SavedSeat; battle: string }): VNode {
  const { value, error } = useLoaded(() => fetchSheets(game, token, battle), battle);
  return (
    <main>
      <Complaint text={error ? messageOf(error) : undefined} />
      <p class="printing-note">
        Print on one side of the paper only, so that no secret is on the back of another sheet.
      </p>
      {value && <PublicMap view={value.map} />}
      {Object.entries(value?.sheets ?? {}).map(([role, view]) => (
        <SecretSheet key={role} role={role} view={view} />
      ))}
    </main>
  );
}
