import "./english.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  markMissing,
  saveVisit,
  updateVisit,
  visitAt,
  visits,
} from "../../src/tiletable/web/shell/seats.js";
import { loadText } from "../../src/tiletable/web/shell/text.js";
import { writeStorage } from "../../src/tiletable/web/shell/storage.js";

await loadText("shell/turn");

const ticket = (token, seat = 0) => ({ seat, token });
const sit = (code) => saveVisit({ code, tickets: [ticket(code)] });
const sitAtMany = (count) => [...Array(count).keys()].map(String).forEach(sit);

beforeEach(() => writeStorage("tables", []));

test("quick games push out no slow table, listed or not", () => {
  for (const [code, changes] of Object.entries({ listed: {}, removed: { removed: 1 } })) {
    sit(code);
    updateVisit(code, { slow: true, ...changes });
  }
  sitAtMany(40);
  assert.deepEqual(
    visits()
      .map(({ code }) => code)
      .slice(29),
    ["10", "removed", "listed"],
  );
});

test("a missing table is the first to be forgotten", () => {
  sitAtMany(30);
  markMissing("29");
  sit("new");
  assert.deepEqual([visitAt("29"), visitAt("0").code], [undefined, "0"]);
});

globalThis.document = { documentElement: { dataset: {} } };
globalThis.location = new URL("http://tiletable.test/");
let loads = 0;

/** Loads the home page's list anew and refreshes it twice, at a server that knows these tokens. */
async function loadHome(...known) {
  const asked = [];
  const view = { status: "lobby", seats: [], host: null, host_actions: [], limits: {} };
  globalThis.fetch = async (_, { body }) => {
    const tokens = JSON.parse(body).seats.map(({ token }) => token);
    asked.push(...tokens);
    const glance = (token) =>
      known.includes(token) ? { outcome: "view", view } : { outcome: "gone" };
    return Response.json({ glances: tokens.map(glance) });
  };
  const home = await import(`../../src/tiletable/web/shell/home/glances.js?${loads++}`);
  await home.refreshTables();
  await home.refreshTables();
  return { asked, listed: home.listTables().map(({ visit }) => visit.code) };
}

test("a missing table is hidden, looked for ever more rarely, and comes back", async (context) => {
  let now = 0;
  context.mock.method(Date, "now", () => now);
  sit("A");
  assert.deepEqual(await loadHome(), { asked: ["A"], listed: [] });
  now += 60_000;
  assert.deepEqual(await loadHome(), { asked: ["A"], listed: [] });
  now += 59_000;
  assert.deepEqual(await loadHome("A"), { asked: [], listed: [] });
  now += 1000;
  assert.deepEqual((await loadHome("A")).listed, ["A"]);
});

test("a shared device that has lost one seat is listed by the other", async () => {
  saveVisit({ code: "B", tickets: [ticket("lost"), ticket("held", 1)] });
  assert.deepEqual(await loadHome("held"), { asked: ["lost", "held", "held"], listed: ["B"] });
});
