// Work is charged by a stopwatch that the work itself moves, so nothing here depends on the machine's speed.
import { expect, test } from "vitest";
import { createStore, openDatabase } from "../../src/store/store.js";
import { atEnd, freshSqliteUrl } from "../support/servers/database.js";
import { range } from "../support/calls/stream.js";

const partyOf = (household, member = household) => ({ household, member });

async function openStore() {
  const done = [];
  let ms = 0;
  const store = createStore(await openDatabase(freshSqliteUrl()), () => ms);
  atEnd(() => store.close());
  const work = (name, costMs) => async () => {
    ms += costMs;
    done.push(name);
    return store.queue.counts.commits;
  };
  return { ...store, done, work };
}

test("a batch takes only a little of one household's slow writes, and all the quick ones", async () => {
  const { queue, work, done } = await openStore();
  const slow = range(1, 6).map((index) => queue.submit({}, work(`slow ${index}`, 3), partyOf("slow")));
  const quick = range(1, 20).map(() => queue.submit({}, work("quick", 0.1), partyOf("quick")));

  expect(await Promise.all(slow)).toEqual([0, 0, 1, 1, 2, 2]);
  expect(new Set(await Promise.all(quick))).toEqual(new Set([0]));
  expect(done.filter((name) => name !== "quick")).toEqual(range(1, 6).map((index) => `slow ${index}`));
});

test("writes that each fill a batch let every other household have one before their next", async () => {
  const { queue, work, done } = await openStore();
  const names = [...range(1, 70).flatMap(() => ["first", "second"]), "quick"];
  await Promise.all(names.map((name) => queue.submit({}, work(name, name === "quick" ? 0 : 30), partyOf(name))));
  expect(done.slice(0, 4)).toEqual(["first", "second", "quick", "first"]);
});

test("a write that comes during another household's long one is committed without its next", async () => {
  const { queue, work } = await openStore();
  const quick = [];
  const first = () => {
    quick.push(queue.submit({}, work("quick", 0), partyOf("quick")));
    return work("long", 100)();
  };
  const long = [first, work("long", 100), work("long", 100)].map((each) => queue.submit({}, each, partyOf("long")));

  expect(await Promise.all(long)).toEqual([0, 2, 3]);
  expect(await Promise.all(quick)).toEqual([1]);
});

test("the players of one household take turns, and together have one household's share", async () => {
  const { queue, work, done } = await openStore();
  const parties = [
    partyOf("class", "ana"),
    partyOf("class", "ana"),
    partyOf("class", "ben"),
    partyOf("cleo"),
    partyOf("cleo"),
  ];

  await Promise.all(parties.map((party) => queue.submit({}, work(party.member, 0), party)));

  expect(done).toEqual(["ana", "cleo", "ben", "cleo", "ana"]);
});

test("a household's slow reads rest while another reads or writes", async () => {
  const { turns, queue, work, done } = await openStore();
  const slow = range(1, 4).map(() => turns.run(partyOf("slow"), work("slow", 30)));
  await slow[0];

  await Promise.all([turns.run(partyOf("other"), work("read", 0)), queue.submit({}, work("write", 0)), ...slow]);

  expect(done).toEqual(["slow", "read", "write", "slow", "slow", "slow"]);
});

test("a read that fails gives its turn back", async () => {
  const { turns } = await openStore();
  const reads = [() => Promise.reject(new Error("No")), () => "yes"].map((read) => turns.run(partyOf("ana"), read));
  expect(await Promise.allSettled(reads)).toMatchObject([{ status: "rejected" }, { value: "yes" }]);
});

test("a household holds one snapshot at a time, so another's export does not wait for all of its own", async () => {
  const { snapshots, work, done } = await openStore();
  await Promise.all(
    ["ana", "ana", "ana", "ana", "ana", "ben"].map((name) => snapshots.read(partyOf(name), work(name, 0))),
  );
  expect(done.indexOf("ben")).toBe(1);
});

test("a queue that several households have filled still takes a newcomer's write", async () => {
  const { queue, work } = await openStore();
  const waiting = range(1, 10_000).map((index) => queue.submit({}, work("flood", 0), partyOf(`flood ${index % 20}`)));
  const [more, newcomer] = ["flood 1", "ana"].map((name) => queue.submit({}, work(name, 0), partyOf(name)));

  await expect(more).rejects.toThrow("Too many writes");
  expect(await newcomer).toBe(0);
  await Promise.all(waiting);
});
