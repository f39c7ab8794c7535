// What a server does for its SQLite file, and a command does not: it keeps other servers out, and keeps watch.
import type { Listener } from "../core/database.js";
import type { SqliteAdapter } from "./adapter.js";
import { pragma, type SqliteFile, withSqliteFile } from "./file.js";
import { FileGuard } from "./guard.js";
import { lockOutOtherServers, recordHome } from "./home.js";

const WATCH_EVERY_MS = 250;
/** A copy that is taken during play is told from the database once it is this old. */
const RECORD_HOME_EVERY_MS = 1000;

export class Tenancy {
  private readonly lock: SqliteFile;
  private readonly guard: FileGuard;
  private readonly timer: NodeJS.Timeout;
  private listener: Listener | undefined;
  /** SQLite changes the number when another connection commits. It means nothing on any other connection. */
  private seen: { file: SqliteFile; dataVersion: number } | undefined;
  private mustScrub = false;
  private firstUnrecordedWriteMs: number | undefined;
  private isSettled = false;
  private hasLeft = false;

  constructor(
    private readonly path: string,
    private readonly reader: SqliteAdapter,
    private readonly writer: SqliteAdapter,
  ) {
    this.lock = lockOutOtherServers(path);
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

  wrote(): void {
    this.firstUnrecordedWriteMs ??= performance.now();
  }

  requireFile(): void {
    this.guard.requireFile();
  }

  /** Such as `dicehall token --revoke`, which must end streams. */
  noticeOtherWriters(): void {
    const before = this.seen;
    this.seen = this.writer.withFile((file) => ({ file, dataVersion: pragma(file, "data_version") }));
    if (before?.file !== this.seen.file || before.dataVersion !== this.seen.dataVersion) this.listener?.missed();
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
      if (this.isSettled) this.writer.withFile((file) => file.isTransaction || this.tidy(file));
    } catch {
      // Requests report a failing database. The next round tries again.
    }
  }

  private tidy(file: SqliteFile): void {
    if (performance.now() - (this.firstUnrecordedWriteMs ?? Infinity) >= RECORD_HOME_EVERY_MS - WATCH_EVERY_MS) {
      recordHome(file, this.path);
      this.firstUnrecordedWriteMs = undefined;
    }
    // It answers 1 while a reader, such as a backup, still needs the log.
    if (this.mustScrub) this.mustScrub = pragma(file, "wal_checkpoint(TRUNCATE)") !== 0;
  }

  /** The reader cannot open the file again, so reads fail as writes do, and streams end. */
  private stopReading(): void {
    clearInterval(this.timer);
    void this.reader.dispose();
    this.listener?.missed();
  }
}
