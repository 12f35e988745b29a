// A game that waits for its players: who may have its invitations again, and who may cancel it.
import { call, claim, createGame, secretOf, startGame } from "./support/api";
import { Client } from "./support/client";
import { expect, test } from "./support/fixtures";
import { newLink } from "./support/host";
import { act } from "./support/umpire";

const CAMPAIGN = { scenario: "taranaki" };

const cancel = (server, { id }, { token }) => call(server, `/games/${id}/cancel`, { token, body: {} });
const sit = async (server, game, seat) => Client.join(server, game.id, (await claim(server, game, seat)).token);
const links = (seats) => seats.map(({ role, invite }) => ({ role, invite }));

async function invitationsOf(client) {
  const { invitations, code } = await client.query({ ask: "invitations" });
  return invitations ?? code;
}

/** A campaign whose maker takes its second command. */
async function campaignByCommander(server, request = {}) {
  const { scenarios } = (await call(server, "/scenarios")).body;
  const maker = scenarios.find(({ name }) => name === CAMPAIGN.scenario).sides[1].role;
  const game = await createGame(server, { ...CAMPAIGN, maker, ...request });
  return {
    game,
    own: game.seats.find(({ role }) => role === maker),
    others: game.seats.filter(({ role }) => role !== maker),
  };
}

test("only the maker and the umpire get the unused invitations, and not a substitute in his seat", async ({
  server,
}) => {
  const { game, own, others } = await campaignByCommander(server, { umpire: true });
  const guest = await sit(server, game, others[0]);
  const maker = await sit(server, game, own);
  expect(await invitationsOf(guest)).toBe("unknown_query");
  expect(await invitationsOf(await Client.join(server, game.id))).toBe("unknown_query");
  expect(await invitationsOf(maker)).toEqual(links(others.slice(1)));

  const umpire = await sit(server, game, others.at(-1));
  expect(await invitationsOf(maker)).toEqual(links(others.slice(1, -1)));
  expect(await invitationsOf(umpire)).toEqual(links(others.slice(1, -1)));

  await act(umpire, "hand_over", { role: others[0].role, to: "substitute" });
  await newLink(server, game.id, others[1].role);
  expect(await invitationsOf(maker)).toEqual(links(others.slice(2, -1)));

  await sit(server, game, others[2]);
  await newLink(server, game.id, others[2].role);
  await sit(server, game, others[3]);
  await act(umpire, "hand_over", { role: others[3].role, to: "computer" });
  await act(umpire, "hand_over", { role: others[3].role, to: "substitute" });
  expect(await invitationsOf(maker)).toEqual(links(others.slice(4, -1)));
  for (const { invite } of others.slice(0, 4)) {
    const body = { invite: secretOf(invite), name: "The maker", nonce: "0".repeat(32) };
    expect((await call(server, `/games/${game.id}/claim`, { body })).body).not.toHaveProperty("token");
  }

  await act(umpire, "hand_over", { role: own.role, to: "substitute" });
  const invitation = (await invitationsOf(umpire)).find(({ role }) => role === own.role);
  expect(await invitationsOf(await sit(server, game, invitation))).toBe("unknown_query");
});

test("a maker must be a person's role", async ({ server }) => {
  for (const maker of ["nobody", "umpire", "government"]) {
    const { status, body } = await call(server, "/games", {
      body: { scenario: "tapapa", computer: ["government"], maker },
    });
    expect([status, body.message]).toEqual([400, expect.stringContaining("a role that a person takes")]);
  }
});

test("a campaign is cancelled by its maker, and by no other commander", async ({ server }) => {
  const { game, own, others } = await campaignByCommander(server);
  const [maker, guest] = [await sit(server, game, own), await sit(server, game, others[0])];
  expect(await cancel(server, game, { token: undefined })).toMatchObject({ status: 401 });
  expect(await cancel(server, game, guest)).toMatchObject({ status: 403, body: { code: "not_allowed" } });

  expect(await cancel(server, game, maker)).toMatchObject({ status: 200, body: { id: game.id } });
  await guest.closed();
  expect(guest.messages.at(-1).message).toContain("cancelled");
  const body = { invite: secretOf(others[1].invite) };
  expect(await call(server, `/games/${game.id}/invitation`, { body })).toMatchObject({ status: 404 });
});

test("a game that has started cannot be cancelled, even while a seat is empty", async ({ server }) => {
  const game = await startGame(server, { umpire: true });
  const [stayer, leaver, umpire] = game.seats;
  await act(await Client.join(server, game.id, umpire.token), "hand_over", { role: leaver.role, to: "substitute" });
  expect(await cancel(server, game, stayer)).toMatchObject({ status: 409, body: { code: "started" } });
});
