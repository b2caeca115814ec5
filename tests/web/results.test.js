import "./english.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import shiho from "../../src/tiletable/shiho/web/manifest.js";
import {
  outcomeAtTable,
  outcomeOfLine,
  outcomeOfRecord,
} from "../../src/tiletable/shiho/web/outcome.js";
import { GAMES } from "../../src/tiletable/web/shell/games.js";
import { situationOf } from "../../src/tiletable/web/shell/situation.js";
import { loadText } from "../../src/tiletable/web/shell/text.js";

GAMES.shiho = shiho;
await loadText("shell/turn");

/** A finished game of Ann, Ben and Cy. */
function ended({ left = [], games = 1, ...facts }, table = {}) {
  const seats = ["Ann", "Ben", "Cy"].map((name, n) => ({
    name,
    role: "player",
    left: left.includes(n),
  }));
  const state = {
    ...{ players: [0, 1, 2], winner: null, resigned: [], timed_out: [], out: [], stand_ins: [] },
    ...{ draw_awaits: [], undo_awaits: [], match: { game: 1, winners: [] } },
    ...facts,
  };
  const shell = { game: "shiho", status: "over", at: "7", host: 0, host_actions: [], ...table };
  return { ...shell, seats, state, options: { games } };
}

/** The outcome, once the table, its record and its text have agreed on it. */
function agreed(facts) {
  const view = ended(facts);
  const [atTable, ...kept] = [
    outcomeAtTable(view),
    outcomeOfRecord({ ...view.state, seats: view.seats }),
    outcomeOfLine({ players: 3, tags: { ...view.state, left: facts.left ?? [] } }),
  ].map(({ result, stayed, reasons }) => ({ result, stayed, why: reasons.map(({ key }) => key) }));
  assert.deepEqual(kept, [atTable, atTable]);
  return atTable;
}

const labelFor = (seat, view) => situationOf(view, [seat]).label.replace(/[\u2068\u2069]/g, "");

test("a stand-in's win is not the win of someone who resigned or left", () => {
  for (const gone of [{ resigned: [0] }, { left: [0] }]) {
    const facts = { ending: "line", winner: 0, stand_ins: [0], ...gone };
    assert.equal(agreed(facts).result, "bot_wins");
    assert.equal(labelFor(0, ended(facts)), "The bot won in place of Ann");
  }
});

test("a sleeper keeps a stand-in's win, and a winner may leave afterwards", () => {
  assert.equal(agreed({ ending: "line", winner: 0, stand_ins: [0] }).result, "wins");
  assert.equal(labelFor(1, ended({ ending: "line", winner: 0, left: [0] })), "Ann won");
});

test("a draw is between those who stayed", () => {
  assert.deepEqual(agreed({ ending: "agreement", resigned: [0], out: [0] }), {
    result: "drawn",
    stayed: [1, 2],
    why: ["ending.agreement_of_rest"],
  });
  assert.equal(agreed({ ending: "abandoned", resigned: [0] }).result, "no_winner");
});

test("leaving and running out of time are not called resigning", () => {
  const why = (facts) => agreed({ ending: "resignation", winner: 0, out: [1, 2], ...facts }).why;
  assert.deepEqual(why({ resigned: [1, 2] }), ["ending.resignation"]);
  assert.deepEqual(why({ resigned: [1], left: [2] }), ["dropped.resigned", "dropped.left"]);
  assert.deepEqual(why({ ending: "time", left: [1], timed_out: [2] }), [
    "dropped.left",
    "dropped.timed_out",
  ]);
});

test("a match's result is the match's, not its last game's", () => {
  const match = (winners) =>
    ended({ ending: "line", winner: 1, games: 3, match: { game: 3, winners } });
  assert.equal(labelFor(1, match([0])), "Ann won the match");
  assert.equal(labelFor(0, match([0])), "You won the match");
  assert.equal(labelFor(0, match([0, 1, 2])), "The match is drawn");
});

test("between two games a slow match calls whoever may go on", () => {
  const facts = { ending: "line", winner: 1, games: 3 };
  const slow = { slow: true, host_actions: ["rematch"] };
  const { label, call, finished } = situationOf(ended(facts, slow), [1]);
  assert.deepEqual([label, Boolean(call), finished], ["Ready for game 2 of 3", true, false]);
  assert.equal(situationOf(ended(facts, { slow: true }), [1]).call, "");
  assert.equal(situationOf(ended(facts), [0]).call, "");
  assert.equal(situationOf(ended({ ...facts, left: [2] }, slow), [1]).finished, true);
});
