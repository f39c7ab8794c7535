// After a crash, a copy that is put back lies beside the log of the database which it replaced. SQLite would replay
// that log into it, and ruin it. The format: https://sqlite.org/fileformat.html#the_write_ahead_log
import { closeSync, existsSync, fstatSync, openSync, realpathSync, rmSync } from "node:fs";
import { bytesAt, commitsBetween, HEADER_BYTES, headerOf, readHeader } from "./header.js";

const LOG_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;

/** The count of commits in each version of the database's header that a log holds. */
function commitCountsIn(log: string): number[] {
  const descriptor = openSync(log, "r");
  try {
    const { size } = fstatSync(descriptor);
    const logHeader = bytesAt(descriptor, 0, LOG_HEADER_BYTES);
    const [frameBytes, salt] = [FRAME_HEADER_BYTES + logHeader.readUInt32BE(8), logHeader.subarray(16, 24)];
    const counts: number[] = [];
    for (let at = LOG_HEADER_BYTES; at + frameBytes <= size; at += frameBytes) {
      const frame = bytesAt(descriptor, at, FRAME_HEADER_BYTES + HEADER_BYTES);
      // The rest is left over from before the last checkpoint.
      if (!frame.subarray(8, 16).equals(salt)) break;
      if (frame.readUInt32BE(0) === 1) counts.push(headerOf(frame.subarray(FRAME_HEADER_BYTES)).commits);
    }
    // A running server may have begun the log anew meanwhile.
    return bytesAt(descriptor, 0, LOG_HEADER_BYTES).equals(logHeader) ? counts : [];
  } finally {
    closeSync(descriptor);
  }
}

/** A log's own file is at the commit before its first, or a checkpoint has brought it to one of the later ones. */
function isForeign(log: string, path: string): boolean {
  const { needsNoLog, commits } = readHeader(path);
  if (needsNoLog) return true;
  const gaps = commitCountsIn(log).map((count) => commitsBetween(commits, count));
  // A running server may have moved the file on meanwhile.
  return gaps.length > 0 && !gaps.includes(0) && !gaps.includes(1) && readHeader(path).commits === commits;
}

export function removeForeignLog(path: string): void {
  const real = realpathSync(path);
  const mustGo = (): boolean => existsSync(`${real}-wal`) && isForeign(`${real}-wal`, real);
  // Twice, because one look could catch a running server halfway through a frame.
  if (!mustGo() || !mustGo()) return;
  for (const ending of ["-wal", "-shm"]) rmSync(real + ending, { force: true });
}
