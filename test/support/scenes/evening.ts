import { BEAT_THAT, CRAPS, ok, start } from "../calls/http.js";

/** A little of everything: open and ended games of both kinds, coins in play, an adjustment and loaded dice. */
export async function playAnEvening(app) {
  const ana = await app.signUp("Ana");
  const account = await ok(ana.post("/v1/accounts", { balance: 5000 }));
  await ok(app.operator.post(`/v1/accounts/${account.id}/adjustments`, { amount: 25, note: "A gift" }));

  const table = await start(ana, CRAPS);
  for (const amount of [10, 20, 40]) await ok(ana.post(`${table.path}/wagers`, { amount, clientSeed: `s${amount}` }));
  await ok(ana.post(`${table.path}/bets`, { bets: [{ type: "buy", number: 4, amount: 100 }] }));

  const rules = { stake: 7, arrange: "manual", dice: 1 };
  const match = await start(ana, BEAT_THAT, { rules });
  const { game } = await ok(ana.post(`${match.path}/rolls`));
  await ok(ana.post(`${match.path}/arrangements`, { number: game.round.turns[0].dice[0] }));
  await ok(ana.post(`${match.path}/rolls`));

  const loaded = await start(ana, CRAPS, { loadedDice: [3, 4] });
  await ok(ana.post(`${loaded.path}/wagers`, { amount: 50 }));
  await ok(ana.post(`${loaded.path}/end`));
  return { ana, account, table, match, loaded };
}

/** Wagers without a pause until `work` is done, and says how many were answered. */
export async function whilePlaying(app, work) {
  const player = await app.signUp("Busy");
  const { path } = await start(player, CRAPS);
  await ok(player.post(`${path}/wagers`, { amount: 1 }));
  const progress = { isDone: false, wagers: 0 };
  const play = async () => {
    for (; !progress.isDone; progress.wagers++) await ok(player.post(`${path}/wagers`, { amount: 1 }));
  };
  const [result] = await Promise.all([work().finally(() => (progress.isDone = true)), play(), play()]);
  return { ...result, wagers: progress.wagers };
}
