import type { Db } from "../core/database.js";
import { pack, unpack } from "../core/packing.js";
import type { StoredAnswerRow } from "../core/rows.js";
import type { StoredAnswer } from "../generated/sqlite/client.js";
import { bulkInsert, selectByIds } from "./bulk.js";

/** A replay unpacks all that was packed with its answer. */
const MAX_PACKED_LENGTH = 128_000;

export async function deleteStoredAnswer({ prisma }: Db, id: string): Promise<void> {
  await prisma.storedAnswer.deleteMany({ where: { id } });
}

export async function selectStoredAnswers(db: Db, ids: string[]): Promise<StoredAnswerRow[]> {
  const select = `SELECT own."id", own."fingerprint", own."expiresMs", own."line", COALESCE(holder."answer", own."answer") AS "answer"
    FROM "StoredAnswer" AS own LEFT JOIN "StoredAnswer" AS holder ON holder."id" = own."holderId" WHERE own."id"`;
  return (await selectByIds<StoredAnswer>(db, select, ids)).map(({ id, fingerprint, expiresMs, line, answer }) => ({
    id,
    fingerprint,
    expiresMs: Number(expiresMs),
    json: () => unpack(answer)[Number(line)] ?? "",
  }));
}

type PackedRow = Omit<StoredAnswer, "expiresMs"> & { expiresMs: number };

const insertPacked = bulkInsert<PackedRow>("StoredAnswer", {
  id: "TEXT",
  fingerprint: "TEXT",
  expiresMs: "BIGINT",
  answer: "BYTES",
  holderId: "TEXT",
  line: "BIGINT",
});

const NOTHING = new Uint8Array();

export function insertStoredAnswers(db: Db, answers: StoredAnswerRow[]): Promise<void> {
  const packs: { holder: PackedRow; lines: string[]; length: number }[] = [];
  // The latest first, so that each holder outlives the rows that point to it.
  const rows = answers
    .toSorted((a, b) => b.expiresMs - a.expiresMs)
    .map(({ id, fingerprint, expiresMs, json }) => {
      const row: PackedRow = { id, fingerprint, expiresMs, answer: NOTHING, holderId: null, line: null };
      const [text, open] = [json(), packs.at(-1)];
      if (!open || open.length + text.length > MAX_PACKED_LENGTH)
        packs.push({ holder: row, lines: [text], length: text.length });
      else {
        row.holderId = open.holder.id;
        row.line = open.lines.push(text) - 1;
        open.length += text.length;
      }
      return row;
    });
  for (const { holder, lines } of packs) holder.answer = pack(lines);
  return insertPacked(db, rows);
}
