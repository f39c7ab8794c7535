// Players who roll without pause and retry as the contract tells them to, and the check that nothing was lost.
import { setTimeout } from "node:timers/promises";
import { expect } from "vitest";
import { CRAPS, everyItem, ok, refused, start } from "./http.js";
import { eventually, range } from "./stream.js";

const OPENING_BALANCE = 1_000_000;

/** Decided by one roll and never a push, so each one makes exactly one ledger entry. */
export const FIELD_ROLL = { bets: [{ type: "field", amount: 5 }] };

/** A new player, alone at a craps table with coins to spare. */
export async function seatPlayer(server, game = {}) {
  const player = await server.signUp();
  const account = await ok(player.post("/v1/accounts", { balance: OPENING_BALANCE }));
  return { player, account, game: await start(player, CRAPS, game), answers: [] };
}

export function seatPlayers(server, count) {
  return Promise.all(range(1, count).map(() => seatPlayer(server)));
}

/** Sends a table's next roll, or with `index` an earlier one again, under the key that belongs to it. */
export function sendRoll(server, { player, game, answers }, index = answers.length) {
  return server.as(player.token).post(`${game.path}/rolls`, FIELD_ROLL).set("Idempotency-Key", `roll-${index}`);
}

export async function roll(server, table) {
  table.answers.push(await ok(sendRoll(server, table)));
  return table.answers.at(-1);
}

export const drawIn = ({ events }) => events.find(({ type }) => type === "drawn");

export async function expectUnavailable(sent) {
  await refused(sent, 503, "unavailable");
  expect((await sent).headers["retry-after"]).toBe("1");
}

/** Rolls at every table until `stop()`. `serverFor(index)` gives, or promises, the server for a table's next try. */
export function keepRolling(tables, serverFor) {
  const seen = { answered: 0, unavailable: 0, lost: 0, others: [] };
  let isStopping = false;

  async function rollUntilAnswered(table, index) {
    for (;;) {
      const answer = await sendRoll(await serverFor(index), table).catch(() => undefined);
      if (answer?.status === 200) {
        table.answers.push(answer.body);
        seen.answered++;
        return;
      }
      if (answer === undefined) seen.lost++;
      else if (answer.status === 503 && answer.headers["retry-after"]) seen.unavailable++;
      else return void seen.others.push(answer.text);
      await setTimeout(50);
    }
  }

  const isOver = () => isStopping || seen.others.length > 0;
  const rolling = tables.map(async (table, index) => {
    while (!isOver()) await rollUntilAnswered(table, index);
  });
  /** Waits until one of the counts in `seen` has grown by this much. */
  const until = (count, more) => {
    const wanted = seen[count] + more;
    return eventually(() => expect(seen[count], `${count} in ${JSON.stringify(seen)}`).toBeGreaterThanOrEqual(wanted));
  };
  return {
    seen,
    until,
    async stop() {
      isStopping = true;
      await Promise.all(rolling);
      expect(seen.others).toEqual([]);
    },
  };
}

/** Checks that an account's entries add up to it, one by one, and returns them oldest first. */
export async function expectLedgerAddsUp(reader, accountId) {
  const entries = (await everyItem(reader, `/v1/accounts/${accountId}/entries`)).toReversed();
  const sums = { balance: 0, inPlay: 0, seq: 0 };
  for (const entry of entries) {
    sums.balance += entry.balanceChange;
    sums.inPlay += entry.inPlayChange;
    sums.seq++;
    expect(entry).toMatchObject(sums);
  }
  const { balance, inPlay, version: seq } = await ok(reader.get(`/v1/accounts/${accountId}`));
  expect({ balance, inPlay, seq }).toEqual(sums);
  return entries;
}

/** The database holds each answered roll as it was answered, and no other, and still replays them. */
export async function expectExactlyTheAnswers(server, tables) {
  for (const table of tables) {
    const { player, account, game, answers } = table;
    const reader = server.as(player.token);
    const events = await everyItem(reader, `${game.path}/events`);
    expect(events.slice(game.version)).toEqual(answers.flatMap((answer) => answer.events));
    const entries = await expectLedgerAddsUp(reader, account.id);
    const balances = [account, ...answers.map((answer) => answer.account)].map(({ balance }) => balance);
    expect(entries.map(({ balance }) => balance)).toEqual(balances);
    const { stats } = await ok(reader.get("/v1/players/me"));
    expect(stats.craps).toEqual({ wagered: 5 * answers.length, net: balances.at(-1) - OPENING_BALANCE });
    for (const index of answers.length === 0 ? [] : [0, answers.length - 1])
      expect(await ok(sendRoll(server, table, index))).toEqual(answers[index]);
  }
}
