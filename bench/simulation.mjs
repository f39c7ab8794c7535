// How fast the built simulator rolls. Run it alone with: node bench/simulation.mjs
import { fileURLToPath } from "node:url";
import { planOf, planWith } from "../dist/simulation/plan.js";
import { SessionOptions } from "../dist/simulation/request.js";
import { Simulator } from "../dist/simulation/simulator.js";
import { PresetName, presetOf } from "../dist/simulation/strategies/presets.js";

const ROUNDS = 3;
const ROLLS_A_SESSION = 1000;
const STRATEGIES = [
  { name: "pass with full odds", bets: presetOf("passWithOdds").bets, sessions: 20_000, threads: [1, 2] },
  {
    name: "pass and two come bets with full odds, 6 and 8 placed",
    bets: [...presetOf("threePointMolly").bets, ...presetOf("placeSixEight").bets],
    sessions: 20_000,
    threads: [1, 2],
  },
  ...PresetName.options.map((name) => ({ name, bets: presetOf(name).bets, sessions: 5000, threads: [1] })),
  {
    name: "a field bet whose stake never repeats",
    bets: [{ type: "field", amount: 1, afterWin: "keep", afterLoss: "press" }],
    sessions: 1,
    rolls: 1_000_000,
    bankroll: 1e12,
    threads: [1],
  },
  {
    name: "pass with full odds, as code",
    code: new URL("pass-with-odds.mjs", import.meta.url),
    sessions: 1000,
    threads: [1],
  },
];

/** Rolls that only play out a stopped session take time too, but are not counted. */
async function timed(simulator, { bets, code, sessions, bankroll = 1_000_000, rolls: length = ROLLS_A_SESSION }, seed) {
  const options = SessionOptions.parse({ bankroll, sessions, rolls: length, seed });
  const plan = code
    ? planWith({ bets: [], code: { source: code.href, url: code.href, unit: 10 }, cheapestBet: 10 }, options)
    : planOf({ ...options, strategy: { bets } });
  const cpuBefore = process.cpuUsage();
  const startMs = performance.now();
  const { rolls } = await simulator.run(plan);
  const seconds = (performance.now() - startMs) / 1000;
  const { user, system } = process.cpuUsage(cpuBefore);
  return { aSecond: rolls / seconds, aCpuSecond: rolls / ((user + system) / 1e6) };
}

async function medianRound(strategy, threads) {
  const simulator = new Simulator(threads);
  try {
    // The first round starts the threads and warms them up.
    await timed(simulator, strategy, 0);
    const rounds = [];
    for (let seed = 1; seed <= ROUNDS; seed++) rounds.push(await timed(simulator, strategy, seed));
    return rounds.toSorted((a, b) => a.aSecond - b.aSecond)[Math.floor(ROUNDS / 2)];
  } finally {
    await simulator.close();
  }
}

export async function benchSimulation() {
  const rows = [];
  for (const strategy of STRATEGIES) {
    for (const threads of strategy.threads) {
      const { aSecond, aCpuSecond } = await medianRound(strategy, threads);
      rows.push({
        strategy: strategy.name,
        threads,
        "rolls/s": Math.round(aSecond),
        "rolls/CPU-second": Math.round(aCpuSecond),
      });
    }
  }
  return rows;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.table(await benchSimulation());
