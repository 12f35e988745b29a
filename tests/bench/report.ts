// The results as text, with each target as a ratio from this one run.

function table(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]));
  return rows.map((row) => row.map(pad).join("   ")).join("\n");
}

function figures(servers) {
  const rows = Object.entries(servers).map(([name, server]) => [
    name,
    server.commands_per_cpu_second.toFixed(0),
    server.kib_per_game.toFixed(1),
    server.p50_ms.toFixed(2),
    server.p99_ms.toFixed(2),
  ]);
  return table([["", "commands/CPU-s", "KiB/game", "p50 ms", "p99 ms"], ...rows]);
}

function ratios(servers) {
  const names = Object.keys(servers);
  const rows = names
    .filter((name) => name.startsWith("kohu"))
    .flatMap((ours) => names.filter((name) => !name.startsWith("kohu")).map((theirs) => [ours, theirs]))
    .map(([ours, theirs]) => [
      `${ours} / ${theirs}`,
      ...["commands_per_cpu_second", "kib_per_game", "p99_ms"].map((key) =>
        (servers[ours][key] / servers[theirs][key]).toFixed(2),
      ),
    ]);
  return table([["", "commands", "memory", "p99"], ...rows]);
}

function featureTable({ usual, large, open }) {
  const cells = (cost) => [cost.cpu_ms, cost.loop_ms, cost.longest_loop_ms].map((ms) => ms.toFixed(2));
  const rows = Object.keys(usual).map((name) => [name, ...cells(usual[name]), ...cells(large[name])]);
  for (const [ground, cost] of Object.entries(open)) {
    rows.push([`a move on the open table, ${ground}`, "", "", "", ...cells(cost)]);
  }
  return table([["ms of CPU", "usual", "on the loop", "at most", "large", "on the loop", "at most"], ...rows]);
}

function featureRatios({ usual, large, open }) {
  const times = (one, other) => `${(one.cpu_ms / other.cpu_ms).toFixed(2)} times`;
  const older = (name) => times(large[name], usual[name]);
  const [slowest, { longest_loop_ms }] = Object.entries(large).reduce((worst, entry) =>
    entry[1].longest_loop_ms > worst[1].longest_loop_ms ? entry : worst,
  );
  const move = large["a move"];
  const blind = (size) => times(size["a double-blind move with eight seats"], size["a move on the teams' table"]);
  const crowded = Object.keys(open).map((ground) => `${ground} ${times(open[ground], usual["a move"])}`);
  return [
    `On the tenfold table, against a move: an umpired move ${times(large["an umpired move"], move)}, ` +
      `chat ${times(large.chat, move)}, the longest hold of the loop ${times({ cpu_ms: longest_loop_ms }, move)} (${slowest}).`,
    `A double-blind move with eight seats, against a move: ${blind(usual)}; on the tenfold table, ${blind(large)}.`,
    `A move with 500 pieces, 2,000 walls and eight sides, against a usual Tupara move: ${crowded.join("; ")}.`,
    `A campaign order on day 40, against day 1: ${older("a campaign order")}; ` +
      `umpired, ${older("an umpired campaign order")}.`,
  ].join("\n");
}

function releaseTable(results) {
  const against = (now, then) => `${now.toFixed(0)} (${(now / then).toFixed(2)})`;
  const rows = Object.entries(results).map(([scenario, { release, now, playout_steps_a_second }]) => [
    scenario,
    against(now.simulated_a_second, release.simulated_a_second),
    against(playout_steps_a_second, release.simulated_a_second),
    against(now.kib_a_finished_game, release.kib_a_finished_game),
  ]);
  return table([["(against the first release)", "simulated/s", "playout steps/s", "KiB/finished game"], ...rows]);
}

export function report({ servers, disk, scaling, features, release, sight }) {
  const lines = [
    figures(servers),
    ratios(servers),
    `The disk commits in ${disk.p50_ms.toFixed(2)} ms (p99 ${disk.p99_ms.toFixed(2)} ms).`,
    `Sight tests a second: Kohu ${sight.kohu}, GEOS ${sight.geos} (${(sight.kohu / sight.geos).toFixed(1)} times).`,
  ];
  if (scaling) {
    lines.push(
      `CPU a command, against 500 games: ${scaling.at_5000_games.toFixed(2)} times at 5,000 games, ` +
        `${scaling.with_100000_finished.toFixed(2)} times with 100,000 finished games stored, ` +
        `${scaling.on_a_tenfold_table.toFixed(2)} times on a table with ten times the stands and features.`,
    );
  }
  if (features) {
    lines.push(featureTable(features), featureRatios(features));
  }
  if (release) {
    lines.push(releaseTable(release));
  }
  return lines.join("\n\n");
}
