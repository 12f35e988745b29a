import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// The system's own Chromium, so that Playwright downloads nothing.
function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser"].flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((candidate) => existsSync(candidate));
}

const BROWSER = {
  testDir: "tests/browser",
  use: { launchOptions: { executablePath: findChromium() }, screenshot: "only-on-failure" as const },
};

const KEEPERS = [
  { name: "keep", testDir: "tests/e2e", testMatch: "keep-folder.ts" },
  { ...BROWSER, name: "keep-storage", testMatch: "keep-storage.ts" },
];

export default defineConfig({
  outputDir: "build/playwright",
  reporter: "list",
  forbidOnly: true,
  workers: 2,
  // Generous, because tests wait for conditions and the machine may be busy.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: "e2e", testDir: "tests/e2e" },
    { ...BROWSER, name: "browser" },
    ...(process.env.KOHU_KEEP ? KEEPERS : []),
  ],
});
