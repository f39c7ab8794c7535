import { randomUUID } from "node:crypto";
import { type FileHandle, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Lends a temporary file that has no name, so that not even a crash leaves it behind. */
export async function withSpool(use: (spool: FileHandle) => Promise<void>): Promise<void> {
  const path = join(tmpdir(), `dicehall-${randomUUID()}`);
  const spool = await open(path, "wx+", 0o600);
  try {
    await rm(path);
    await use(spool);
  } finally {
    await spool.close();
  }
}
