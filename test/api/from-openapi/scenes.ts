// Real players, accounts and games for generated requests to name, so that they get past the door.
import { BEAT_THAT, CRAPS, ok, OPERATOR_KEY, start } from "../../support/calls/http.js";

/** The dice are loaded, so that a seed meets the same game each time. */
const loadedDice = Array.from({ length: 120 }, (_, index) => [4, 6, 2, 3, 1, 6, 5][index % 7]);

async function startGame(host, path, isUnderWay) {
  if (path.includes("craps")) {
    const game = await start(host, CRAPS, { loadedDice });
    const bets = [
      { type: "place", number: 6, amount: 12 },
      { type: "pass", amount: 10 },
    ];
    if (isUnderWay) await ok(host.post(`${game.path}/rolls`, { bets }));
    return game;
  }
  const game = await start(host, BEAT_THAT, { loadedDice, rules: { arrange: "manual", stake: 5 } });
  if (isUnderWay) await ok(host.post(`${game.path}/rolls`));
  return game;
}

/** The tokens of those who may call, and what each `Real` stands for on this path. */
export async function sceneFor(app, path, isUnderWay) {
  const [host, stranger] = await Promise.all([app.signUp("Host"), app.signUp("Stranger")]);
  const child = await ok(host.post("/v1/players", { name: "Child", managed: true }));
  const account = await ok(host.post("/v1/accounts", { playerId: isUnderWay ? host.id : child.id }));
  const game = await startGame(host, path, isUnderWay);
  const [season, otherAccount, ofChild, ofTablet] = await Promise.all([
    ok(host.post("/v1/seasons", { name: "Week" })),
    ok(host.post("/v1/accounts")),
    ok(host.post(`/v1/players/${child.id}/tokens`)),
    ok(host.post("/v1/players/me/tokens", { gameId: game.id })),
  ]);

  const { playerId } = account;
  const { inviteCode, watchKey } = game;
  const id = { players: playerId, accounts: account.id, seasons: season.id }[path.split("/")[2]] ?? game.id;
  return {
    tokens: {
      host: host.token,
      stranger: stranger.token,
      child: ofChild.token,
      tablet: ofTablet.token,
      operator: OPERATOR_KEY,
    },
    real: {
      id,
      playerId,
      accountId: account.id,
      toAccountId: otherAccount.id,
      tokenId: (isUnderWay ? ofTablet : ofChild).id,
      season: season.id,
      gameId: game.id,
      betId: "bet_1",
      code: inviteCode,
      inviteCode,
      watchKey,
    },
  };
}
