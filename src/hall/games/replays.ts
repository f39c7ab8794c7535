import { z } from "zod";
import type { GameType } from "../../rules/game-type.js";
import type { Play } from "../../rules/game.js";
import { listActions, selectGames } from "../../store/queries/games.js";
import { StoredAccount } from "../accounts/ledger.js";
import type { Outcome } from "../core/updates.js";
import type { ReplayCodec } from "../core/writes.js";
import { loadNames, nameAt } from "../players/names.js";
import { readAnswer, writeDocument } from "../stored/documents.js";
import { parseAction, parseState } from "../stored/games.js";

const StoredOutcome = z.object({
  /** Only the fields that an action can change. The game's own schema checks them, together with the rest. */
  game: z.looseObject({ id: z.string() }),
  nameRevisions: z.array(z.int()),
  account: StoredAccount.nullable(),
});

function storedOutcome({ game, names, account }: Outcome): z.infer<typeof StoredOutcome> {
  const { id, status, endReason, version, turnSeconds, deadlineMs, commitment, draws, inviteCode, watchKey } = game;
  const { hostId, hostManagerId, externalId, seats, play } = game;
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
      hostId,
      hostManagerId,
      externalId,
      seats,
      play,
    },
    nameRevisions: seats.map((seat) => names.get(seat.playerId)?.nameRevision ?? 0),
    account,
  };
}

/** One is stored for each roll with a key, so it leaves out what can be read again: events, names and fixed fields. */
export function outcomeCodec<P extends Play>(type: GameType<P>): ReplayCodec<Outcome<P>> {
  return {
    encode: (outcome) => writeDocument(storedOutcome(outcome)),
    async decode(json, { store: { reader: db } }) {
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
      return { game, names, account, events: actions.flatMap((action) => parseAction(type, action).events) };
    },
  };
}
