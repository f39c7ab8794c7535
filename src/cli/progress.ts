import { SingleBar } from "cli-progress";

/** It draws on stderr, and only if that is a terminal. */
export function progressBar(doing: string, things: string): SingleBar {
  return new SingleBar({
    format: `${doing} [{bar}] {percentage}% of {total} ${things}, {eta_formatted} left`,
    barsize: 24,
    etaBuffer: 200,
    clearOnComplete: true,
    linewrap: true,
  });
}
