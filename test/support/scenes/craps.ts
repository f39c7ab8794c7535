import { CRAPS, ok, start } from "../calls/http.js";

/** Two faces for each total, the easy way where there is one. A pair of faces stands for itself. */
export function diceFor(rolls) {
  return rolls.flatMap((roll) => (Array.isArray(roll) ? roll : [Math.max(1, roll - 6), Math.min(6, roll - 1)]));
}

/** One player at a table whose next rolls are known. Bets are written like "place 6", with their amount apart. */
export async function soloTable(app, rolls = [], rules = {}, balance = 1000) {
  const ana = await app.signUp();
  const account = await ok(ana.post("/v1/accounts", { balance }));
  const { path } = await start(ana, CRAPS, { rules, loadedDice: diceFor(rolls) });
  const game = () => ok(ana.get(path));
  const spot = (name) => ({ type: name.split(" ")[0], number: name.includes(" ") ? Number(name.split(" ")[1]) : null });
  const find = async (name) =>
    (await game()).bets.find((bet) => bet.type === spot(name).type && bet.number === spot(name).number);

  return {
    ana,
    path,
    game,
    find,
    bet: (name, amount, more = {}) => ana.post(`${path}/bets`, { bets: [{ ...spot(name), amount, ...more }] }),
    change: async (name, change) => ana.patch(`${path}/bets/${(await find(name)).id}`, change),
    remove: async (name) => ana.delete(`${path}/bets/${(await find(name)).id}`),
    /** Rolls, and returns the last roll's settlements in words: "place 6 win 7". */
    async roll(times = 1) {
      let events;
      for (let done = 0; done < times; done++) ({ events } = await ok(ana.post(`${path}/rolls`)));
      const { settlements } = events.find((event) => event.type === "rolled");
      return settlements.map(({ type, number, outcome, net }) =>
        [type, number, outcome, net].filter((part) => part !== null).join(" "),
      );
    },
    /** Balance and inPlay. */
    async coins() {
      const now = await ok(ana.get(`/v1/accounts/${account.id}`));
      return [now.balance, now.inPlay];
    },
  };
}
