// What the host does at the server's command line.
import { expect } from "@playwright/test";
import { run } from "./programs";

export function reissue(folder, game, role) {
  return run("kohu-server", "reissue", "--data", folder, game, role);
}

/** A reissue that must succeed. */
export async function newLink(server, game, role) {
  const { status, stdout, stderr } = await reissue(server.folder, game, role);
  expect(status, stderr).toBe(0);
  return stdout.trim();
}
