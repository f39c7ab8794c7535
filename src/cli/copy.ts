import { setFlagsFromString } from "node:v8";
import { createHall } from "../app/hall.js";
import { readSettings } from "../app/settings.js";
import { counted } from "../hall/core/counted.js";
import type { Hall } from "../hall/core/hall.js";
import { reseedOpenGames } from "../hall/upkeep/reseeding.js";
import { copyDatabase } from "../store/copy-database.js";
import { DatabaseUrl, sqlitePath } from "../store/core/database-url.js";
import { databaseName } from "../store/database-name.js";
import { countOpenGames } from "../store/queries/games.js";
import { damagedFileIn } from "../store/sqlite/damage.js";
import { audit } from "./audit/command.js";
import { progressBar } from "./progress.js";

const POLL_MS = 100;

async function reseedWithProgress(hall: Hall): Promise<string> {
  const { reader, queue } = hall.store;
  const bar = progressBar("Reseeding", "open games");
  bar.start(await countOpenGames(reader), 0);
  const poll = setInterval(() => bar.update(queue.counts.committedJobs), POLL_MS);
  const { done, leftOut } = await reseedOpenGames(hall, console.error).finally(() => {
    clearInterval(poll);
    bar.stop();
  });
  if (leftOut !== undefined) console.error(leftOut);
  return done;
}

export async function copy(target: string): Promise<void> {
  // Nearly all that a copy allocates is soon garbage, which V8 would let grow to several times the rest.
  setFlagsFromString("--heap-growing-percent=50");
  const settings = readSettings();
  const [issue] = DatabaseUrl.safeParse(target).error?.issues ?? [];
  if (issue) throw new Error(`The target ${issue.message}.`);

  const bar = progressBar("Copying", "rows");
  let rows = 0;
  let reseeding = "";
  await copyDatabase(settings.DATABASE_URL, target, {
    start: (total) => bar.start(total, 0),
    copied: (more) => bar.update((rows += more)),
    // Before the commit, so that the target never holds a seed which the source may go on to reveal.
    async finish(uncommitted) {
      bar.stop();
      reseeding = await reseedWithProgress(createHall(uncommitted, settings));
    },
  })
    .catch((error: unknown) => {
      const damaged = damagedFileIn(error);
      if (!damaged || damaged.path === sqlitePath(settings.DATABASE_URL)) throw error;
      // The usual advice, to restore, would replace the source.
      throw new Error(`The target ${damaged.path} is damaged (${damaged.finding}). Give a new file.`, { cause: error });
    })
    .finally(() => bar.stop());

  const [from, to] = await Promise.all([settings.DATABASE_URL, target].map(databaseName));
  console.log(`Copied ${counted(rows, "row")} from ${from} to ${to}. ${reseeding}`);
  await audit(target);
  console.log("To use the copy, set DATABASE_URL to it.");
}
