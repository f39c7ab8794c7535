import { z } from "zod";
import type { GameType } from "../rules/game-type.js";
import type { Game, Play } from "../rules/game.js";
import { selectGames } from "../store/bulk.js";
import { listActions } from "../store/games.js";
import type { AccountRow } from "../store/rows.js";
import { readAnswer, writeDocument } from "./formats/documents.js";
import { StoredAccount } from "./ledger.js";
import { loadNames, nameAt, type Names } from "./names.js";
import { type NumberedEvent, parseEvents, parseState } from "./stored-games.js";
import type { Keeping } from "./writes.js";

/** A game, with the names that it takes to show it. */
export interface NamedGame<P extends Play = Play> {
  game: Game<P>;
  names: Names;
}

/** A game, and the latest events that brought it there. */
export interface Update<P extends Play = Play> extends NamedGame<P> {
  events: NumberedEvent[];
}

/** What an action answers. */
export interface Outcome<P extends Play = Play> extends Update<P> {
  account: AccountRow | null;
}

const StoredOutcome = z.object({
  /** Only the fields that an action can change. The game's own schema checks them, together with the rest. */
  game: z.looseObject({ id: z.string() }),
  nameRevisions: z.array(z.int()),
  account: StoredAccount.nullable(),
});

function storedOutcome({ game, names, account }: Outcome): z.infer<typeof StoredOutcome> {
  const { id, status, endReason, version, turnSeconds, deadlineMs, commitment, draws, inviteCode, watchKey } = game;
  const { seats, play } = game;
  return {
    game: {
      id,
      status,
      endReason,
      version,
      turnSeconds,
      deadlineMs,
      commitment,
      draws,
      inviteCode,
      watchKey,
      seats,
      play,
    },
    nameRevisions: seats.map((seat) => names.get(seat.playerId)?.nameRevision ?? 0),
    account,
  };
}

/** One is stored for each roll with a key, so it holds no events, no names and nothing that never changes. */
export function keptOutcome<P extends Play>(type: GameType<P>): Keeping<Outcome<P>> {
  return {
    pack: (outcome) => writeDocument(storedOutcome(outcome)),
    async unpack(json, db) {
      const { game: then, nameRevisions: revisions, account } = readAnswer("outcome", StoredOutcome, json);
      const [row] = await selectGames(db, [then.id]);
      if (!row) throw new Error(`A stored answer names the missing game ${then.id}`);
      const now = parseState(type, row);
      const { game } = type.state.parse({ ...now, game: { ...now.game, ...then } });

      const playerIds = game.seats.map((seat) => seat.playerId);
      const names = new Map(await loadNames(db, playerIds));
      for (const [id, current] of names)
        names.set(id, { ...current, name: await nameAt(db, current, revisions[playerIds.indexOf(id)] ?? 0) });
      const actions = await listActions(db, game.id, game.version - 1, game.version);
      return { game, names, account, events: actions.flatMap((action) => parseEvents(type, action)) };
    },
  };
}
