// SQLite goes on committing to a file that has been deleted, moved or overwritten. This notices.
import { randomInt } from "node:crypto";
import { realpathSync, truncateSync } from "node:fs";
import { Unavailable } from "../core/failures.js";
import { openSqliteFile, pragma, type SqliteFile } from "./file.js";
import { type HeldFile, holdFile, identityOf } from "./header.js";

export class FileGuard {
  /** Keeps the log in being, and is the last connection to close. */
  private readonly keeper: SqliteFile;
  private readonly held: HeldFile;
  private readonly log: string;
  private readonly identities: string;
  /** Written into the header, which it reaches with the next checkpoint. Overwriting a file changes nothing else. */
  private readonly stamp = randomInt(1, 2 ** 31);
  private isStamped = false;
  private hasLost = false;

  constructor(private readonly path: string) {
    this.log = `${realpathSync(path)}-wal`;
    this.keeper = openSqliteFile(path, { waitMs: 2000 });
    try {
      this.keeper.exec(`PRAGMA user_version = ${this.stamp}`);
    } catch (error) {
      this.keeper.close();
      throw error;
    }
    this.held = holdFile(path);
    this.identities = this.currentIdentities();
  }

  /** Once it has thrown, it always does: the new file needs the checks of a start. */
  requireFile(): void {
    if (this.isLost()) throw new Unavailable("The database's file was deleted, moved or replaced. Restart the server");
  }

  isLost(): boolean {
    if (this.hasLost) return true;
    const isOverwritten = this.isOverwritten();
    if (!isOverwritten && this.currentIdentities() === this.identities) return false;
    this.hasLost = true;
    try {
      // A moved file gets its last commits, and a file that has taken its place must get none.
      if (isOverwritten && this.isLogForeign()) truncateSync(this.log);
      else pragma(this.keeper, "wal_checkpoint(TRUNCATE)");
    } catch {
      // The log is gone, or its file is.
    }
    return true;
  }

  close(): void {
    this.keeper.close();
    this.held.release();
  }

  private currentIdentities(): string {
    return `${identityOf(this.path)} ${identityOf(this.log)}`;
  }

  private isOverwritten(): boolean {
    const { usesLog, userVersion } = this.held.header();
    this.isStamped ||= userVersion === this.stamp;
    return !usesLog || (this.isStamped && userVersion !== this.stamp);
  }

  /** A program that changed the header through SQLite has done so in the log too, and then the log must stay. */
  private isLogForeign(): boolean {
    const { usesLog, userVersion } = this.held.header();
    try {
      return !usesLog || pragma(this.keeper, "user_version") !== userVersion;
    } catch {
      return true;
    }
  }
}
