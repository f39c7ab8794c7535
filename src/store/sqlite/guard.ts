// SQLite goes on committing to a file that has been deleted, moved or overwritten. This notices.
import { realpathSync, truncateSync } from "node:fs";
import { Unavailable } from "../core/failures.js";
import { numberFrom, openSqliteFile, type SqliteFile } from "./file.js";
import { commitsBetween, type Header, type HeldFile, holdFile, identityOf } from "./header.js";

export class FileGuard {
  /** Keeps the log in being, and is the last connection to close. */
  private readonly keeper: SqliteFile;
  private readonly held: HeldFile;
  private readonly log: string;
  private readonly paths: string[];
  private readonly identities: (string | undefined)[];
  private lastHeader: Header;
  private hasLost = false;

  constructor(path: string) {
    const real = realpathSync(path);
    this.log = `${real}-wal`;
    this.paths = [path, this.log, `${real}-shm`, `${real}-lock`];
    this.keeper = openSqliteFile(path, { waitMs: 2000 });
    try {
      // Its first read opens the log.
      numberFrom(this.keeper, "PRAGMA user_version");
    } catch (error) {
      this.keeper.close();
      throw error;
    }
    this.held = holdFile(path);
    this.lastHeader = this.held.header();
    this.identities = this.paths.map(identityOf);
  }

  /** Once it has thrown, it always does: the new file needs the checks of a start. */
  requireFile(): void {
    if (this.isLost()) throw new Unavailable("The database's file was deleted, moved or replaced. Restart the server");
  }

  isLost(): boolean {
    if (this.hasLost) return true;
    const isOverwritten = this.isOverwritten();
    if (!isOverwritten && this.paths.every((path, index) => identityOf(path) === this.identities[index])) return false;
    this.hasLost = true;
    try {
      // A moved file gets its last commits, and a file that has taken its place must get none.
      if (isOverwritten && this.isLogForeign()) truncateSync(this.log);
      else this.keeper.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // The log is gone, or its file is.
    }
    return true;
  }

  /** For a backup that another program has restored through SQLite, which leaves the files in order. */
  giveUp(): void {
    this.hasLost = true;
  }

  close(): void {
    this.keeper.close();
    this.held.release();
  }

  /** In a file that only SQLite writes, neither count ever falls. */
  private isOverwritten(): boolean {
    const [before, now] = [this.lastHeader, this.held.header()];
    this.lastHeader = now;
    return !now.usesLog || now.schemaVersion < before.schemaVersion || commitsBetween(before.commits, now.commits) < 0;
  }

  /** A program that changed the header through SQLite has done so in the log too, and then the log must stay. */
  private isLogForeign(): boolean {
    const { usesLog, commits, schemaVersion } = this.lastHeader;
    try {
      const inLog = (name: string): number => numberFrom(this.keeper, `PRAGMA ${name}`);
      return !usesLog || inLog("user_version") !== commits || inLog("schema_version") !== schemaVersion;
    } catch {
      return true;
    }
  }
}
