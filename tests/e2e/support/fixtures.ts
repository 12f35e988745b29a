// Playwright's `test`, with servers that are stopped and clients that are checked when a test ends.
import { test as base } from "@playwright/test";
import { seedChance } from "./chance";
import { Client } from "./client";
import { MailServer } from "./mail-server";
import { Server } from "./server";
import { MockWebhook } from "./webhook";

export { expect } from "@playwright/test";

function dismissClients() {
  const clients = [...Client.all];
  Client.all.clear();
  for (const client of clients) {
    client.cut();
  }
  const fault = clients.find((client) => client.fault)?.fault;
  if (fault) {
    throw fault;
  }
}

/** The worker's, once a test has asked for it. */
let sharedServer: Server | undefined;

export const test = base.extend({
  /** One server for all the tests of a worker that need nothing special of it. */
  server: [
    async ({ playwright: _ }, use) => {
      sharedServer = await Server.start();
      await use(sharedServer);
      await sharedServer.stop();
    },
    { scope: "worker" },
  ],

  /** Starts a server for this test alone. It takes the settings of Server.start. */
  startServer: async ({ playwright: _ }, use) => {
    const servers = [];
    await use(async (settings) => {
      const server = await Server.start(settings);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.stop()));
  },

  /** Starts a mock webhook for this test alone. */
  startWebhook: async ({ playwright: _ }, use) => {
    const mocks = [];
    await use(async () => {
      const mock = await MockWebhook.start();
      mocks.push(mock);
      return mock;
    });
    for (const mock of mocks) {
      mock.stop();
    }
  },

  /** A mail server for this test alone. */
  mailServer: async ({ playwright: _ }, use) => {
    const mail = await MailServer.start();
    await use(mail);
    await mail.stop();
  },

  seeded: [
    async ({ playwright: _ }, use, testInfo) => {
      seedChance(testInfo);
      sharedServer?.reseed();
      await use(undefined);
    },
    { auto: true },
  ],

  checkedClients: [
    async ({ playwright: _ }, use) => {
      await use(undefined);
      dismissClients();
    },
    { auto: true },
  ],
});
