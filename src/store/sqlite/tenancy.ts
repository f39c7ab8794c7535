// What a server does for its SQLite file, and a command does not: it keeps other servers out, and keeps watch.
import type { Listener } from "../core/notices.js";
import type { SqliteAdapter } from "./adapter.js";
import { numberFrom, type SqliteFile, withSqliteFile } from "./file.js";
import { FileGuard } from "./guard.js";
import { commitsBetween } from "./header.js";
import { lockOutOtherServers, lockPathOf, recordHome, recordNextPlace } from "./home.js";

const WATCH_EVERY_MS = 250;

export class Tenancy {
  private readonly lock: SqliteFile;
  private readonly lockPath: string;
  private readonly guard: FileGuard;
  private readonly timer: NodeJS.Timeout;
  private listener: Listener | undefined;
  /** SQLite changes the number when another connection commits. It means nothing on any other connection. */
  private seen: { file: SqliteFile; dataVersion: number } | undefined;
  private mustScrub = false;
  private commits: number | undefined;
  private isSettled = false;
  private hasLeft = false;

  constructor(
    private readonly path: string,
    private readonly reader: SqliteAdapter,
    private readonly writer: SqliteAdapter,
  ) {
    this.lock = lockOutOtherServers(path);
    this.lockPath = lockPathOf(path);
    try {
      this.guard = new FileGuard(path);
    } catch (error) {
      this.lock.close();
      throw error;
    }
    this.timer = setInterval(() => this.watch(), WATCH_EVERY_MS).unref();
  }

  settleIn(waitMs: number): void {
    withSqliteFile(this.path, waitMs, (file) => recordHome(file, this.path));
    this.isSettled = true;
    // A crash may have come between an erasure and its scrub.
    this.scrub();
    this.watch();
  }

  listen(listener: Listener): void {
    this.listener = listener;
  }

  /** Only the log needs it: in the pages themselves, SQLite overwrites what is deleted. */
  scrub(): void {
    this.mustScrub = true;
  }

  /** For the end of a transaction that has changed something. Returns what to call once it is committed. */
  noteCommit(file: SqliteFile, commits: number): () => void {
    // Until then a copy has not been reseeded, and must not pass for the original.
    const movePlace = this.isSettled ? recordNextPlace(file, this.lockPath) : undefined;
    return () => {
      this.commits = commits;
      if (!this.guard.isLost()) movePlace?.();
    };
  }

  requireFile(): void {
    this.guard.requireFile();
  }

  /** Such as `dicehall token --revoke`, which must end streams. */
  noticeOtherWriters(): void {
    const before = this.seen;
    this.seen = this.writer.withFile((file) => ({ file, dataVersion: numberFrom(file, "PRAGMA data_version") }));
    if (before?.file === this.seen.file && before.dataVersion === this.seen.dataVersion) return;
    const commits = numberFrom(this.seen.file, "PRAGMA user_version");
    if (commitsBetween(this.commits ?? commits, commits) < 0) this.guard.giveUp();
    this.listener?.missed();
    this.requireFile();
  }

  prepareToLeave(): void {
    clearInterval(this.timer);
    if (this.hasLeft || this.guard.isLost() || !this.isSettled) return;
    try {
      this.writer.withFile((file) => recordHome(file, this.path));
    } catch {
      // The disk is full or the file is locked. The record from the start still holds, as it does after a crash.
    }
  }

  leave(): void {
    if (this.hasLeft) return;
    this.hasLeft = true;
    this.guard.close();
    this.lock.close();
  }

  private watch(): void {
    try {
      if (this.guard.isLost()) return this.stopReading();
      this.noticeOtherWriters();
      // It answers 1 while a reader, such as a backup, still needs the log.
      if (this.mustScrub)
        this.mustScrub = this.writer.withFile(
          (file) => file.isTransaction || numberFrom(file, "PRAGMA wal_checkpoint(TRUNCATE)") !== 0,
        );
    } catch {
      // Requests report a failing database. The next round tries again.
    }
  }

  /** Neither can open the file again, so reads fail as writes do, and streams end. */
  private stopReading(): void {
    clearInterval(this.timer);
    void this.reader.dispose();
    void this.writer.dispose();
    this.listener?.missed();
  }
}
