import { expect, test } from "vitest";
import { failureOf } from "../../src/store/core/failures.js";
import { openDatabase } from "../../src/store/store.js";
import { atEnd, freshSqliteUrl } from "../support/servers/database.js";
import { range } from "../support/calls/stream.js";

const database = await openDatabase(freshSqliteUrl());
atEnd(() => database.close());
const { storedAnswer } = database.reader.prisma;
const answer = (id, fingerprint) => ({ id, fingerprint, expiresMs: 2n ** 62n + 1n, answer: Uint8Array.of(0, 255) });

test("large integers, bytes and text come back as they went in", async () => {
  const data = answer("exact", "é 🎲");
  await database.transact(({ prisma }) => prisma.storedAnswer.createMany({ data }));
  expect(await storedAnswer.findUnique({ where: { id: "exact" } })).toMatchObject(data);
});

test("a write that Prisma splits into several statements is whole or absent with its transaction", async () => {
  const data = range(1, 9000).map((index) => answer(`many-${index}`, "many"));
  const count = () => storedAnswer.count({ where: { fingerprint: "many" } });
  const insert = (rows) => database.transact(({ prisma }) => prisma.storedAnswer.createMany({ data: rows }));
  expect(await insert([...data, data[0]]).catch(failureOf)).toBe("fault");
  expect(await count()).toBe(0);
  await insert(data);
  expect(await count()).toBe(9000);
});
