// npm run bench [-- <part> …]. docs/speed.md says what each part measures.
import { cpus, totalmem } from "node:os";
import { fairness, postgresFairness, proxyFairness } from "./fairness.mjs";
import { report } from "./figures.mjs";
import { footprint, fullTable, memory, postgres, rolls } from "./rolls.mjs";
import { postgresRoutes, routes } from "./routes.mjs";
import { benchSimulation } from "./simulation.mjs";
import { streams } from "./streams.mjs";

const simulation = async () => report("Simulation", await benchSimulation());
const QUICK = { rolls, "full-table": fullTable, fairness, footprint, streams, simulation };
const PARTS = {
  ...QUICK,
  postgres,
  "postgres-fairness": postgresFairness,
  "proxy-fairness": proxyFairness,
  memory,
  routes,
  "postgres-routes": postgresRoutes,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(QUICK);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no part called ${unknown}. The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}

console.log(`${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`);
for (const name of names) await PARTS[name]();
