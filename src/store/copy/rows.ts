// Moves a table's rows, one statement for each chunk.
import { setImmediate } from "node:timers/promises";
import type { Snapshot } from "../audit/snapshot.js";
import type { Db } from "../core/database.js";
import { bulkInsert } from "../queries/bulk.js";
import type { Table } from "./catalogue.js";

/** In bytes and not in rows, because one game's state can be a thousand times the size of a ledger's entry. */
const CHUNK_BYTES = 250_000;
const SMALL_VALUE_BYTES = 8;

type Row = Record<string, unknown>;

async function* chunksOf(source: Snapshot, table: string): AsyncGenerator<Row[]> {
  let chunk: Row[] = [];
  let bytes = 0;
  for await (const row of source.rows<Row>(`SELECT * FROM "${table}"`)) {
    for (const column in row) {
      const value = row[column];
      // JSON has no BigInt, and both databases turn the digits back into an integer.
      if (typeof value === "bigint") row[column] = String(value);
      bytes += typeof value === "string" || value instanceof Uint8Array ? value.length : SMALL_VALUE_BYTES;
    }
    chunk.push(row);
    if (bytes < CHUNK_BYTES) continue;
    yield chunk;
    [chunk, bytes] = [[], 0];
  }
  if (chunk.length > 0) yield chunk;
}

export async function copyRows(
  source: Snapshot,
  target: Db,
  table: Table,
  copied: (rows: number) => void,
): Promise<void> {
  const insert = bulkInsert<Row>(table.name, table.columns);
  const chunks = chunksOf(source, table.name);
  let next = await chunks.next();
  while (!next.done) {
    const chunk = next.value;
    // PostgreSQL works on one chunk while the next is read. The turn of the event loop lets the statement leave first.
    [, next] = await Promise.all([insert(target, chunk), setImmediate().then(() => chunks.next())]);
    copied(chunk.length);
  }
}
