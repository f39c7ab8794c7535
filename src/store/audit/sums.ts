import { openScratchFile, streamRows } from "../sqlite/file.js";

const SUMS_IN_MEMORY = 20_000;
const LATEST_SUMS = 6;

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

/** Any number of running sums in bounded memory: the rest wait in a temporary file, which SQLite deletes. */
export class Sums {
  private readonly recent = new Map<string, Sum>();
  private latest: Sum[] = [];
  private readonly file = openScratchFile();

  constructor() {
    this.file.exec(`
      PRAGMA journal_mode = OFF;
      PRAGMA cache_size = -16000;
      CREATE TABLE sums (figure, subject, part, stored, recounted, PRIMARY KEY (subject, figure, part)) WITHOUT ROWID`);
  }

  add(side: "stored" | "recounted", figure: string, subject: string, part: string, amount: bigint): void {
    if (amount === 0n) return;
    // Rows come in order, so this is nearly always one of the last few, which are found without building a key.
    const sum =
      this.latest.find((each) => each.figure === figure && each.part === part && each.subject === subject) ??
      this.find(figure, subject, part);
    sum[side] += amount;
  }

  /** The sums whose two sides differ. */
  unequal(): Iterable<Sum> {
    this.spill();
    return streamRows<Sum>(this.file, "SELECT * FROM sums WHERE stored <> recounted");
  }

  close(): void {
    this.file.close();
  }

  private find(figure: string, subject: string, part: string): Sum {
    const key = `${figure} ${subject} ${part}`;
    let sum = this.recent.get(key);
    if (!sum) {
      if (this.recent.size >= SUMS_IN_MEMORY) this.spill();
      sum = { figure, subject, part, stored: 0n, recounted: 0n };
      this.recent.set(key, sum);
    }
    if (this.latest.unshift(sum) > LATEST_SUMS) this.latest.pop();
    return sum;
  }

  private spill(): void {
    // Only damage goes beyond 64 bits, and it still shows when it wraps round.
    const fit = (amount: bigint): bigint => BigInt.asIntN(64, amount);
    const upsert = this.file.prepare(`
      INSERT INTO sums VALUES (?, ?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET stored = stored + excluded.stored, recounted = recounted + excluded.recounted`);
    this.file.exec("BEGIN");
    for (const { figure, subject, part, stored, recounted } of this.recent.values())
      upsert.run(figure, subject, part, fit(stored), fit(recounted));
    this.file.exec("COMMIT");
    this.recent.clear();
    this.latest = [];
  }
}
