import type { Database, Db } from "./database.js";
import { FairLine, type Party } from "./fair-line.js";

/** On PostgreSQL each takes one of the reader's connections. */
const MAX_OPEN = 4;

/** Lends snapshots of the database, one at a time to each household. */
export class Snapshots {
  private readonly waiting = new FairLine<{ party: Party; read: () => Promise<void> }>();
  private readonly open = new Map<string, Promise<void>>();

  constructor(private readonly database: Database) {}

  read(party: Party, work: (db: Db) => Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ party, read: () => this.database.readSnapshot(work).then(resolve, reject) });
      this.startNext();
    });
  }

  async finish(): Promise<void> {
    while (this.open.size > 0) await Promise.all(this.open.values());
  }

  private startNext(): void {
    const next = this.open.size < MAX_OPEN && this.waiting.shift((household) => !this.open.has(household));
    if (!next) return;
    const { household } = next.party;
    const reading = next.read().finally(() => {
      this.open.delete(household);
      this.startNext();
    });
    this.open.set(household, reading);
  }
}
