import { BEAT_THAT, CRAPS, everyItem, ok, start } from "../calls/http.js";

async function withEvents(player, game) {
  return {
    ...(await ok(player.get(game.path))),
    path: game.path,
    events: await everyItem(player, `${game.path}/events`),
  };
}

/** A craps game after some rolls, with all its events. */
export async function crapsPlayed(player, rolls, body = {}) {
  const game = await start(player, CRAPS, body);
  for (let roll = 0; roll < rolls; roll++) await ok(player.post(`${game.path}/rolls`, { clientSeed: `seed-${roll}` }));
  return withEvents(player, game);
}

/** Beat That with enough dice that a round needs a second block, and then with other sides. */
export async function beatThatPlayed(player) {
  const players = ["Ben", "Cleo", "Dev", "Eli"].map((name) => ({ name }));
  const game = await start(player, BEAT_THAT, { players, rules: { dice: 10, sides: 7 } });
  await ok(player.post(`${game.path}/rounds`));
  await ok(player.patch(game.path, { rules: { sides: 9 } }));
  await ok(player.post(`${game.path}/rounds`));
  return withEvents(player, game);
}
