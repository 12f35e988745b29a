import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// The system's own Chromium, so that Playwright downloads nothing. The headless shell takes a third less processor time.
function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium-headless-shell", "chromium", "chromium-browser"];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((candidate) => existsSync(candidate));
}

// Together these save a tenth of the browser tests' time. Timing a page needs Chromium as people have it.
const CHEAP_CHROMIUM = [
  // A test's page is gone before most compiled code could repay its compiling.
  "--js-flags=--invocation-count-for-maglev=8000 --invocation-count-for-turbofan=40000",
  // A map's long paths are stroked once for each tile that they cross.
  "--default-tile-width=1024",
  "--default-tile-height=1024",
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
];

const BROWSER = {
  testDir: "tests/browser",
  use: {
    launchOptions: { executablePath: findChromium(), args: process.env.KOHU_MEASURE ? [] : CHEAP_CHROMIUM },
    screenshot: "only-on-failure" as const,
  },
};

const KEEPERS = [
  { name: "keep", testDir: "tests/e2e", testMatch: "keep-folder.ts" },
  { ...BROWSER, name: "keep-storage", testMatch: "keep-storage.ts" },
];

export default defineConfig({
  outputDir: "build/playwright",
  reporter: "list",
  forbidOnly: true,
  // Twice the cores, since many tests spend their time waiting for a clock or for the next frame.
  workers: Math.min(2 * cpus().length, 8),
  fullyParallel: true,
  // Generous, because tests wait for conditions and the machine may be busy.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  projects: [
    // A busy machine can upset a real browser's timing. A second try has the same dice, and is reported as flaky.
    { ...BROWSER, name: "browser", retries: process.env.CI ? 1 : 0 },
    { name: "e2e", testDir: "tests/e2e" },
    ...(process.env.KOHU_KEEP ? KEEPERS : []),
  ],
});
