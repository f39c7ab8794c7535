import { openScratchFile, prepared, streamRows } from "../sqlite/file.js";

/** A figure that is stored, and what adding up other rows makes it. */
export interface Sum {
  figure: string;
  /** Whose figure it is: an account's, a game's or a player's. */
  subject: string;
  /** Which of the subject's, where it has several. */
  part: string;
  stored: bigint;
  recounted: bigint;
}

/** Only damage goes beyond 64 bits, and it still shows when it wraps round. */
function fit(amount: bigint): bigint {
  return BigInt.asIntN(64, amount);
}

const UPSERT = `INSERT INTO sums VALUES (?, ?, ?, ?, ?)
  ON CONFLICT DO UPDATE SET stored = stored + excluded.stored, recounted = recounted + excluded.recounted`;

/** Any number of running sums in bounded memory: they wait in a temporary file, which SQLite deletes. */
export class Sums {
  private readonly file = openScratchFile();

  constructor() {
    this.file.exec(`
      PRAGMA journal_mode = OFF;
      PRAGMA cache_size = -16000;
      CREATE TABLE sums (figure, subject, part, stored, recounted, PRIMARY KEY (subject, figure, part)) WITHOUT ROWID;
      BEGIN`);
  }

  add(sums: Sum[]): void {
    const upsert = prepared(this.file, UPSERT);
    for (const { figure, subject, part, stored, recounted } of sums)
      upsert.all(figure, subject, part, fit(stored), fit(recounted));
  }

  /** The sums whose two sides differ. */
  unequal(): Iterable<Sum> {
    return streamRows<Sum>(this.file, "SELECT * FROM sums WHERE stored <> recounted");
  }

  close(): void {
    this.file.close();
  }
}
