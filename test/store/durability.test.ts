// A power cut cannot be staged, so this asks the connection what it would do in one.
import { expect, test } from "vitest";
import { Unavailable } from "../../src/store/core/failures.js";
import { openDatabase, createStore } from "../../src/store/store.js";
import { atEnd, freshSqliteUrl } from "../support/servers/database.js";

test("SQLite syncs every commit to the disk, also on the new connection that follows trouble", async () => {
  const store = createStore(await openDatabase(freshSqliteUrl()));
  atEnd(() => store.close());
  const run = (sql) => store.queue.submit({}, async (batch) => (await batch.forWriting()).prisma.$queryRawUnsafe(sql));
  const settings = () => run("SELECT * FROM pragma_synchronous, pragma_journal_mode, pragma_foreign_keys");
  const FULL = 2n;
  const durable = [{ synchronous: FULL, journal_mode: "wal", foreign_keys: 1n }];
  const grow = "INSERT INTO StoredAnswer VALUES ('large', '', 0, zeroblob(100000), NULL, NULL)";

  expect(await settings()).toEqual(durable);
  expect(await run("PRAGMA fullfsync")).toEqual([{ fullfsync: 1n }]);
  await run("PRAGMA max_page_count = 1");
  await expect(run(grow)).rejects.toEqual(new Unavailable("SQLITE_FULL: database or disk is full"));
  // The limit belonged to the old connection.
  await run(grow);
  expect(await settings()).toEqual(durable);
});
