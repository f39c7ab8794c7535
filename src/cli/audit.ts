import { readSettings } from "../app/settings.js";
import { Verifier } from "../client/verifier.js";
import { auditDatabase } from "../hall/audit/audit.js";
import { counted } from "../hall/core/counted.js";
import { HASHES } from "../hall/games/randomness.js";
import { GAMES } from "../http/games.js";
import { progressBar } from "./progress.js";
import { printable } from "./words.js";

const MAX_LISTED_FAULTS = 1000;
const MAX_FAULT_LENGTH = 400;
const ROWS_PER_STEP = 1000;

export async function audit(url = readSettings().DATABASE_URL): Promise<void> {
  const bar = progressBar("Auditing", "rows");
  const listed: string[] = [];
  let rows = 0;

  const { accounts, entries, games, events, rolls, faults } = await auditDatabase(
    url,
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
