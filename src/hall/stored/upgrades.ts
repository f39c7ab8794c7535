// The one place that knows how earlier releases stored things. Rows are upgraded as they are read, and never in bulk.
import { z } from "zod";
import { bestNumber, distance } from "../../rules/beat-that/numbers.js";

/** The kinds of stored JSON: a game, the events of an action, and each kind of stored answer. */
export type DocumentKind = "state" | "events" | "outcome" | "player" | "roster" | "account" | "transfer" | "season";

/** Takes a document to the next format. An `outcome` holds part of a game, so it follows a change to `state`. */
type Upgrade = Partial<Record<DocumentKind, (document: unknown) => object>>;

const Game1 = z.looseObject({ seats: z.array(z.looseObject({})), play: z.unknown() });
const State1 = z.looseObject({ game: z.unknown(), secrets: z.looseObject({ loadedDice: z.string() }) });
const Outcome1 = z.tuple([z.string(), z.array(z.unknown()), z.unknown(), z.unknown()]);
const OUTCOME_1_FIELDS =
  "status endReason version turnSeconds deadlineMs commitment draws inviteCode watchKey seats play";

const RoundPlayed1 = z.looseObject({
  rules: z.looseObject({ goal: z.enum(["highest", "lowest"]), ties: z.string() }),
  round: z.looseObject({
    waiting: z.tuple([]),
    toBeat: z.int(),
    turns: z.array(z.looseObject({ dice: z.array(z.int()), number: z.int(), best: z.int() })),
  }),
});

/** Format 1 forgot a round's goal when the rules changed after it, but the round's numbers give it away. */
function playFrom1(stored: unknown): unknown {
  const play = RoundPlayed1.safeParse(stored).data;
  if (!play) return stored;
  const { rules, round } = play;
  // After a re-roll, only the last two turns are sure to have been compared with `toBeat`.
  const compared = rules.ties === "reroll" ? round.turns.slice(-2) : round.turns;
  const fitsRules =
    round.turns.every(({ dice, best }) => best === bestNumber(dice, rules)) &&
    compared.every(({ number }) => distance(number, rules) >= distance(round.toBeat, rules));
  const goal = rules.goal === "highest" ? "lowest" : "highest";
  return fitsRules ? stored : { ...play, round: { ...round, aim: { goal } } };
}

function gameFrom1(stored: unknown): object {
  const game = Game1.parse(stored);
  return {
    ...game,
    play: playFrom1(game.play),
    seats: game.seats.map((seat) => ({ ...seat, joinedSeq: 0 })),
    barredManagerIds: [],
  };
}

/** Format 1 had no `v`, and some of its documents were not objects. It kept loaded dice as a string of digits. */
const FROM_1: Upgrade = {
  state(document) {
    const { game, secrets } = State1.parse(document);
    return { game: gameFrom1(game), secrets: { ...secrets, loadedDice: Array.from(secrets.loadedDice, Number) } };
  },
  events: (events) => ({ events }),
  outcome(document) {
    const [id, values, nameRevisions, account] = Outcome1.parse(document);
    const fields = OUTCOME_1_FIELDS.split(" ").map((field, index) => [field, values[index]] as const);
    return { game: gameFrom1({ id, ...Object.fromEntries(fields) }), nameRevisions, account };
  },
};

/** The first takes format 1 to format 2. Each new one needs a migration too, so that older releases refuse the database. */
export const UPGRADES: readonly Upgrade[] = [FROM_1];

/** Every field that a request could have in format 1, in the order of its schemas. */
const REQUEST_1_FIELDS =
  `params query body id betId balance playerId ifVersion clientSeed ifRollCount inviteCode accountId
  players rules name managed externalId group visibility maxSeats turnSeconds loadedDice type amount note number faces
  call bets dice sides goal arrange ties computer rounds stake variant odds field2 field12 commission hardwaysOnComeOut
  minBet maxBet betSeconds`.split(/\s+/u);

/**
 * A request as format 1 fingerprinted it: after the defaults of that time. Undefined if it was sent with a field that
 * did not exist then, and so cannot be a repeat.
 */
export function requestInFormat1(sent: object, withDefaults: object): string | undefined {
  const hasLaterField = JSON.stringify(sent, REQUEST_1_FIELDS).length !== JSON.stringify(sent).length;
  return hasLaterField ? undefined : JSON.stringify(withDefaults, REQUEST_1_FIELDS);
}
