// Fills a database by real play, through the hall and without HTTP, so that it passes the audit.
import { createHall } from "../dist/app/hall.js";
import { parseSettings } from "../dist/app/settings.js";
import { openAccount } from "../dist/hall/accounts/accounts.js";
import { act } from "../dist/hall/games/actions.js";
import { createGame } from "../dist/hall/games/seating.js";
import { addManagedPlayer, signUp } from "../dist/hall/players/players.js";
import { playRound } from "../dist/rules/beat-that/actions.js";
import { beatThat } from "../dist/rules/beat-that/game-type.js";
import { BeatThatRulesInput } from "../dist/rules/beat-that/requests.js";
import { roll } from "../dist/rules/craps/actions.js";
import { craps } from "../dist/rules/craps/game-type.js";
import { CrapsRulesInput } from "../dist/rules/craps/requests.js";
import { openDatabase } from "../dist/store/store.js";

const AT_ONCE = 200;

async function times(count, work) {
  const results = [];
  for (let done = 0; done < count; done += AT_ONCE) {
    const some = await Promise.all(
      Array.from({ length: Math.min(AT_ONCE, count - done) }, (_, index) => work(done + index)),
    );
    results.push(...some.filter(Boolean));
  }
  return results;
}

/**
 * Half the players sign up and have a craps table each, every fifth one public with a running clock, and every fifth a
 * game of Beat That. One manager has the other half, and hosts a game for every ten of them. There are 20 rolls for
 * each player, a quarter of them in the manager's one long game.
 */
export async function fill(url, players) {
  const hall = createHall(await openDatabase(url), parseSettings({ MAX_OPENING_BALANCE: "1000000000" }));
  const newCaller = async (name) => {
    const { id, token } = await signUp(hall, { kind: "operator" }, name);
    return { kind: "player", playerId: id, managerId: null, gameId: null, token };
  };
  const start = async (caller, type, more) => {
    const rules = (type === craps ? CrapsRulesInput : BeatThatRulesInput).parse({});
    const wanted = {
      players: [{}],
      rules,
      name: null,
      externalId: null,
      visibility: "private",
      maxSeats: type.maxSeats,
      turnSeconds: null,
      ...more,
    };
    return { caller, gameId: (await createGame(hall, type, { caller }, wanted)).answer.game.id };
  };
  const play = async (type, request, decide) => {
    await act(hall, type, request, { decide });
  };
  const rollWith = (request, type) => play(craps, request, (action) => roll(action, [{ type, amount: 1 }]));

  const manager = await newCaller("Manager");
  const account = (await openAccount(hall, { caller: manager }, { balance: 1_000_000_000 })).answer;
  const long = await start(manager, craps);
  const managed = await times(players / 2, async (index) => {
    const wanted = { name: `Pupil ${index}`, externalId: `pupil-${index}`, group: `Group ${index % 10}` };
    return { playerId: (await addManagedPlayer(hall, { caller: manager }, wanted)).answer.id };
  });
  await times(managed.length / 10, async (index) => {
    await play(
      beatThat,
      await start(manager, beatThat, {
        players: managed.slice(index * 10, index * 10 + 10),
        externalId: `game-${index}`,
      }),
      playRound,
    );
  });

  const callers = await times(players / 2, (index) => newCaller(`Player ${index}`));
  const tables = await times(callers.length, (index) =>
    start(callers[index], craps, index % 5 === 0 && { visibility: "public", turnSeconds: 604_800 }),
  );
  await times(callers.length / 5, async (index) =>
    play(beatThat, await start(callers[index], beatThat, { visibility: "public" }), playRound),
  );
  await times(tables.length * 30, (index) =>
    rollWith(tables[index % tables.length], index % 3 === 0 ? "big6" : "field"),
  );
  await times(players * 5, () => rollWith(long, "field"));
  await hall.store.close();
  return {
    token: manager.token,
    accountId: account.id,
    longGame: `/v1/craps/games/${long.gameId}`,
    pupilId: managed[0].playerId,
  };
}
