// Estimates how long each lesson takes (docs/developers/measurements.md). It runs only with KOHU_MEASURE=1.
import { stepDue } from "../../clients/web/src/hints/lesson";
import { answerWithNoShot } from "../../clients/web/src/rulesets/no-shot";
import { call } from "./support/api";
import { expect, test } from "./support/fixtures";
import { seatEverybody } from "./support/player";

const GAMES = 61;
const WORDS_A_MINUTE = 200;
const SECONDS_A_DECISION = 12;
const SECONDS_AN_EVENT = 1;

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** The learner does what the computer suggests, and reads each step that is shown, once. */
async function playLesson(server, { name, opponent }) {
  const { players, everybody } = await seatEverybody(server, { scenario: name, computer: [opponent], level: "gentle" });
  const [learner] = players;
  const log = () => learner.frames.flatMap((frame) => JSON.parse(frame).events);
  const read = new Set(learner.view.scenario.briefing);
  let decisions = 0;
  for (;;) {
    await learner.until(() => learner.view.prompt ?? learner.view.outcome);
    const { view } = learner;
    if (view.outcome) {
      break;
    }
    const unasked = answerWithNoShot(view, true);
    if (!unasked) {
      decisions += 1;
      read.add(stepDue(view, view.prompt.step, log())?.text ?? "");
    }
    await learner.command(unasked ?? (await learner.query({ ask: "suggestion" })).command);
  }
  for (const client of everybody) {
    client.cut();
  }
  const [words, events] = [[...read].join(" ").split(" ").length, log().length];
  const minutes = words / WORDS_A_MINUTE + (decisions * SECONDS_A_DECISION + events * SECONDS_AN_EVENT) / 60;
  return { decisions, words, events, minutes };
}

test("each lesson is estimated at five to ten minutes", async ({ server }) => {
  test.skip(!process.env.KOHU_MEASURE, "a measurement");
  test.setTimeout(0);
  for (const lesson of (await call(server, "/scenarios")).body.lessons) {
    const games = await Promise.all(Array.from({ length: GAMES }, () => playLesson(server, lesson)));
    const at = (share, key) =>
      quantile(
        games.map((game) => game[key]),
        share,
      );
    const counts = ["decisions", "words", "events"].map((key) => `${at(0.5, key)} ${key}`);
    const [short, usual, long] = [0.25, 0.5, 0.75].map((share) => at(share, "minutes").toFixed(1));
    console.log(`${lesson.name}: ${counts.join(", ")}; ${usual} minutes (${short} to ${long})`);
    expect.soft(Math.abs(Number(usual) - 7.5)).toBeLessThanOrEqual(2.5);
  }
});
