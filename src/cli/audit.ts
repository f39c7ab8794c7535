import { SingleBar } from "cli-progress";
import { readSettings } from "../app/settings.js";
import { Verifier } from "../client/verifier.js";
import { auditDatabase } from "../hall/audit/audit.js";
import { counted } from "../hall/core/counted.js";
import { HASHES } from "../hall/games/randomness.js";
import { GAMES } from "../http/games.js";
import { printable } from "./words.js";

const MAX_LISTED_FAULTS = 1000;
const MAX_FAULT_LENGTH = 400;
const ROWS_PER_STEP = 1000;

export async function audit(): Promise<void> {
  const { DATABASE_URL } = readSettings();
  // It draws on stderr, and only if that is a terminal.
  const bar = new SingleBar({
    format: "Auditing [{bar}] {percentage}% of {total} rows, {eta_formatted} left",
    barsize: 24,
    etaBuffer: 200,
    clearOnComplete: true,
    linewrap: true,
  });
  const listed: string[] = [];
  let rows = 0;

  const { accounts, entries, games, events, rolls, faults } = await auditDatabase(
    DATABASE_URL,
    GAMES.map(({ type }) => type),
    () => new Verifier({ hashes: HASHES }),
    {
      start: (total) => bar.start(total, 0),
      rowRead() {
        if (++rows % ROWS_PER_STEP === 0) bar.increment(ROWS_PER_STEP);
      },
      fault(text) {
        if (listed.length < MAX_LISTED_FAULTS) listed.push(printable(text.slice(0, MAX_FAULT_LENGTH)));
      },
    },
  ).finally(() => {
    bar.stop();
    for (const fault of listed) console.log(fault);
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
