import { Piscina } from "piscina";
import { readSettings } from "../../app/settings.js";
import { auditDatabase } from "../../hall/audit/audit.js";
import type { Findings } from "../../hall/audit/books.js";
import type { GamePage } from "../../hall/audit/game-audit.js";
import { counted } from "../../hall/core/counted.js";
import { stopThreads, workerBeside } from "../../simulation/threads.js";
import { progressBar } from "../progress.js";
import { printable } from "../words.js";

const MAX_LISTED_FAULTS = 1000;
const MAX_FAULT_LENGTH = 400;

/** One thread, because a game can go on from one page to the next. It gets each page at once, and so never waits. */
const ONE_THREAD = {
  minThreads: 1,
  maxThreads: 1,
  concurrentTasksPerWorker: Number.MAX_SAFE_INTEGER,
  stricterFIFO: true,
};

export async function audit(url = readSettings().DATABASE_URL): Promise<void> {
  const thread = new Piscina<GamePage, Findings>({ ...workerBeside(import.meta.url), ...ONE_THREAD });
  const bar = progressBar("Auditing", "rows");
  const listed: string[] = [];
  let faults = 0;

  const { accounts, entries, games, events, rolls } = await auditDatabase(url, (page) => thread.run(page), {
    start: (total) => bar.start(total, 0),
    checked: (rows) => bar.increment(rows),
    fault(text) {
      if (++faults <= MAX_LISTED_FAULTS) listed.push(printable(text.slice(0, MAX_FAULT_LENGTH)));
    },
  }).finally(() => {
    bar.stop();
    for (const fault of listed) console.log(fault);
    return stopThreads(thread);
  });

  const checked = [
    counted(accounts, "account"),
    counted(entries, "entry", "entries"),
    counted(games, "game"),
    counted(events, "event"),
  ];
  console.log(`Checked ${checked.join(", ")} and ${counted(rolls, "fair roll")}.`);
  if (faults === 0) console.log("Everything adds up.");
  else {
    const unlisted = faults > listed.length ? `, of which the first ${listed.length} are listed` : "";
    throw new Error(`The audit found ${counted(faults, "fault")}${unlisted}.`);
  }
}
