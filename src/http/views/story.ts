// A game as plain text: one event a line, and then how things stand.
import type { NamedGame, Outcome, Update } from "../../hall/core/updates.js";
import { nameOfIn } from "../../hall/players/names.js";
import { inCoins, type Purse } from "../../rules/coins.js";
import type { GameType } from "../../rules/game-type.js";

/** These matter only to a verifier. */
const SEED_EVENTS = new Set(["drawn", "reseeded"]);

export function storyLines(type: GameType, update: Update): string[] {
  const nameOf = nameOfIn(type, update);
  return update.events.flatMap(({ event }) => (SEED_EVENTS.has(event.type) ? [] : type.narrate(event, nameOf)));
}

/** The points, unless the story's last line has just given them, and the reader's balance if it has one here. */
function closingLines(type: GameType, named: NamedGame, account: Purse | null, lastLine = ""): string[] {
  const points = type.narratePoints?.(named.game, nameOfIn(type, named));
  const inPlay = account && account.inPlay > 0 ? `, and ${account.inPlay} in play` : "";
  return [
    ...(points === undefined || lastLine.endsWith(points) ? [] : [points]),
    ...(account ? [`Balance: ${inCoins(account.balance)}${inPlay}.`] : []),
  ];
}

export function textOf(lines: string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}

export function storyOf(type: GameType, outcome: Outcome): string {
  const lines = storyLines(type, outcome);
  return textOf([...lines, ...closingLines(type, outcome, outcome.account, lines.at(-1))]);
}
