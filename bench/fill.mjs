// Fills a database by real play, through the hall and without HTTP, so that it passes the audit.
import { createHall } from "../dist/app/hall.js";
import { parseSettings } from "../dist/app/settings.js";
import { openAccount } from "../dist/hall/accounts/accounts.js";
import { act } from "../dist/hall/games/actions.js";
import { createGame } from "../dist/hall/games/seating.js";
import { addManagedPlayer, signUp } from "../dist/hall/players/players.js";
import { startSeason } from "../dist/hall/scores/seasons.js";
import { playRound } from "../dist/rules/beat-that/actions.js";
import { beatThat } from "../dist/rules/beat-that/game-type.js";
import { BeatThatRulesInput } from "../dist/rules/beat-that/requests.js";
import { roll } from "../dist/rules/craps/actions.js";
import { craps } from "../dist/rules/craps/game-type.js";
import { CrapsRulesInput } from "../dist/rules/craps/requests.js";
import { openDatabase } from "../dist/store/store.js";

const AT_ONCE = 200;
const SEASONS = 100;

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
 * each player, a quarter of them in the manager's one long game. The manager's players each have an account, and all
 * play in the last of its 100 seasons, as do all the others in the operator's season.
 */
export async function fill(url, players) {
  const hall = createHall(await openDatabase(url), parseSettings({ MAX_OPENING_BALANCE: "1000000000" }));
  const newCaller = async (name) => {
    const { id, token } = await signUp(hall, { kind: "operator" }, name);
    return { kind: "player", playerId: id, managerId: null, gameId: null, expiresMs: null, token };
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
    const wanted = {
      name: `Pupil ${index}`,
      externalId: `pupil-${index}`,
      group: index < 60 ? "Class" : `Group ${index % 10}`,
    };
    const playerId = (await addManagedPlayer(hall, { caller: manager }, wanted)).answer.id;
    await openAccount(hall, { caller: manager }, { playerId, balance: (index * 7919) % 5000 });
    return { playerId };
  });
  const classes = await times(managed.length / 10, (index) =>
    start(manager, beatThat, { players: managed.slice(index * 10, index * 10 + 10), externalId: `game-${index}` }),
  );
  let season;
  for (let week = 1; week <= SEASONS; week++) {
    season = (await startSeason(hall, { caller: manager }, { name: `Week ${week}` })).answer;
    const playing = week === SEASONS ? classes : classes.filter((_, index) => index % SEASONS === week);
    await times(playing.length, (index) => play(beatThat, playing[index], playRound));
  }
  const publicSeason = (await startSeason(hall, { caller: { kind: "operator" } }, { name: "Spring" })).answer;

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
    seasonId: season.id,
    publicSeasonId: publicSeason.id,
  };
}
