import { readFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { Client } from "pg";
import { generateClient } from "../../prisma/schemas.mjs";

function tables(entryId, randomHex) {
  return `
    CREATE TABLE "Account" (id INTEGER PRIMARY KEY, balance BIGINT NOT NULL);
    CREATE TABLE "Entry" (id ${entryId}, "accountId" INTEGER, amount BIGINT, balance BIGINT);
    CREATE INDEX entry_account ON "Entry" ("accountId", id);
    CREATE TABLE "Game" (id INTEGER PRIMARY KEY, seq INTEGER NOT NULL, state TEXT NOT NULL);
    CREATE TABLE "Event" ("gameId" INTEGER, seq INTEGER, body TEXT, PRIMARY KEY ("gameId", seq));
    INSERT INTO "Account" WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 999) SELECT i, 1000000 FROM n;
    INSERT INTO "Game" SELECT id, 0, '{"seed":"' || ${randomHex} || '"}' FROM "Account";`;
}

/** Generates the baseline's Prisma client, and fills an empty database with 1,000 games. */
export async function prepareBaseline(url) {
  const provider = url.startsWith("file:") ? "sqlite" : "postgresql";
  const schema = readFileSync(new URL("schema.prisma", import.meta.url), "utf8").replaceAll("sqlite", provider);
  await generateClient(schema, new URL(`generated/${provider}.prisma`, import.meta.url));
  if (provider === "sqlite") {
    const file = new Sqlite(url.slice("file:".length));
    file.pragma("journal_mode=WAL");
    file.exec(tables("INTEGER PRIMARY KEY AUTOINCREMENT", "hex(randomblob(32))")).close();
  } else {
    const client = new Client(url);
    await client.connect();
    await client.query(tables("SERIAL PRIMARY KEY", "encode(sha256(random()::text::bytea), 'hex')"));
    await client.end();
  }
}
