// Why something failed, in words for a player. The API's own words are often for a programmer.
import { ProblemError, type Schemas } from "../../client/index.js";
import { inCoins } from "../words.js";

type Problem = Schemas["Problem"];
type Wording = Partial<Record<Problem["code"], string>>;

const FIELD_ADVICE: Record<string, string> = {
  name: "Type a name of up to 100 characters, with at least one letter, number or symbol.",
  group: "Type a name of up to 100 characters, with at least one letter, number or symbol.",
  amount: "Type a whole number of coins, up to 1,000,000,000.",
  stake: "Type the stake as a whole number of coins, up to 1,000,000,000.",
  target: "Type the target as a whole number, of up to ten digits.",
};

const WORDING: Wording = {
  unauthenticated: "This server does not know that token. It may be mistyped, cancelled or out of date.",
  "signup-closed": "This server takes no new players. Ask whoever runs it for a token.",
  "game-ended": "This game is over.",
  "game-full": "Every seat in this game is taken.",
  "too-few-players": "A round needs two players. Add or invite someone first.",
  "stale-version": "The game moved on before that arrived, so it did not count. Have a look, and try again.",
  "betting-open": "The table is still taking bets. Roll when the countdown ends.",
  "table-not-clear": "A classic wager needs one player and an empty table. Play on in the Table view.",
  "nothing-to-arrange": "There are no dice to put in order now.",
  "player-seated": "That player still has a seat or coins in a game. Leave or end that game first.",
  "external-id-taken": "Another of your players or games already has that id.",
  "rate-limited": "That was too many tries at once. Wait a minute.",
  unavailable: "The server is busy or restarting.",
  internal: "Something went wrong on the server.",
};

function reasonOfProblem({ code, detail, errors, balance = 0, required = 0 }: Problem): string {
  if (code === "insufficient-funds" && required > 0)
    return `That needs ${inCoins(required)}, and the balance is ${inCoins(balance)}.`;
  if (code !== "invalid-request") return WORDING[code] ?? detail;
  const field = errors?.[0]?.pointer.split("/").at(-1) ?? "";
  return FIELD_ADVICE[field] ?? "The server cannot use that. Check what you typed.";
}

/** That is how fetch reports a lost connection and a timeout. */
const isUnreachable = (error: unknown): boolean => error instanceof TypeError || error instanceof DOMException;

export function reasonOf(error: unknown): string {
  if (error instanceof ProblemError) return reasonOfProblem(error.problem);
  if (isUnreachable(error)) return "The server cannot be reached.";
  return error instanceof Error ? error.message : String(error);
}

/** Whether the same request may well succeed later. */
export function isTemporary(error: unknown): boolean {
  return error instanceof ProblemError ? error.status >= 500 || error.status === 429 : isUnreachable(error);
}

export function isRefusal(error: unknown, ...codes: Problem["code"][]): boolean {
  return error instanceof ProblemError && codes.includes(error.code);
}

/** For a promise's `catch`, where the caller knows better what a refusal means. */
export function explained(wording: Wording): (error: unknown) => never {
  return (error) => {
    const words = error instanceof ProblemError ? wording[error.code] : undefined;
    throw words === undefined ? error : new Error(words, { cause: error });
  };
}
