// An answer in words.
import type { Schemas } from "../../client/index.js";
import { hasField } from "../../client/types.js";
import { answerIn } from "./answers.js";
import type { Response } from "./system.js";

function coins(count: number): string {
  return count === 1 ? "1 coin" : `${count} coins`;
}

function balanceOf({ balance, inPlay }: Pick<Schemas["Account"], "balance" | "inPlay">): string {
  return `Balance: ${coins(balance)}${inPlay > 0 ? `, and ${inPlay} in play` : ""}.`;
}

function pointsOf({ name, stats: { beatThat, craps } }: Schemas["Player"]): string[] {
  return [
    `${name} in Beat That: points ${beatThat.points}, rounds ${beatThat.rounds}.`,
    `${name} in craps: ${coins(craps.wagered)} wagered, and ${Math.abs(craps.net)} ${craps.net < 0 ? "down" : "up"}.`,
  ];
}

function entryLine(entry: Schemas["Entry"]): string {
  const { seq, kind, balanceChange } = entry;
  return `Entry ${seq}, ${kind}: ${balanceChange > 0 ? "+" : ""}${balanceChange}. ${balanceOf(entry)}`;
}

function simulationLines({ sessions, winRate, finalBankroll }: Schemas["SimulationReport"]): string[] {
  return [
    `Of ${sessions} sessions, ${(100 * winRate).toFixed(1)}% ended ahead.`,
    `The median session ended with ${coins(finalBankroll.median)}, the worst with ${finalBankroll.min} and the best with ${finalBankroll.max}.`,
  ];
}

function listLines(items: unknown[]): string[] {
  const entries = items.filter((item) => hasField<Schemas["Entry"]>(item, "balanceChange"));
  // Oldest first, because the box starts scrolled to its end.
  if (entries.length > 0) return entries.toReversed().map(entryLine);
  const choices = items.filter((item) => hasField<Schemas["Choice"]>(item, "max"));
  return choices.length > 0 ? [`You can bet on: ${[...new Set(choices.map(({ type }) => type))].join(", ")}.`] : [];
}

/** Empty for an answer that has no words. */
export function storyOf(response: Response): string[] {
  if (String(response.headers?.["content-type"]).startsWith("text/plain"))
    return response.text?.split("\n").filter(Boolean) ?? [];
  const answer = answerIn(response);
  const { token, name, detail, game, events, account, data = [] } = answer;
  if (detail !== undefined) return [detail];
  if (token !== undefined && name !== undefined) return [`You are signed in as ${name}.`];
  if (game && response.status === 201) return ["The game is open, and its id is filled in for you."];
  const told = events?.flatMap(({ type, text }) => (type === "drawn" ? [] : text)) ?? listLines(data);
  const body: unknown = answer;
  if (hasField<Schemas["Player"]>(body, "stats")) return pointsOf(body);
  if (hasField<Schemas["Account"]>(body, "inPlay")) return [balanceOf(body)];
  if (hasField<Schemas["SimulationReport"]>(body, "winRate")) return simulationLines(body);
  return account ? [...told, balanceOf(account)] : told;
}
