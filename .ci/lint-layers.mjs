// A rule for the linter: imports point down, between the layers of src/ and between the rooms of each layer.
import { dirname, join, relative } from "node:path";

const SOURCE = join(import.meta.dirname, "..", "src");
const DATABASE = /^(?:@prisma\/|@photostructure\/sqlite|pg$)/u;
const FASTIFY = /^@?fastify/u;

/**
 * - `uses`: the other layers, or single files of them, that it may import.
 * - `never`: the packages that it may not.
 * - `rooms`: its folders, lowest first. Each may import those before it, and a file outside them may import them all.
 */
const LAYERS = {
  cli: { uses: ["app", "http", "hall", "store", "simulation", "rules", "client"], never: [DATABASE] },
  app: { uses: ["http", "hall", "store", "rules"], never: [DATABASE] },
  http: {
    uses: ["hall", "simulation", "rules"],
    never: [DATABASE],
    rooms: ["answers", "views", "plugins", "operations", "routes/games", "routes"],
  },
  hall: {
    uses: ["store", "rules"],
    never: [DATABASE, FASTIFY, /^.*\/generated\//u],
    rooms: ["stored", "core", "scores", "players", "accounts", "games", "live", "audit", "upkeep"],
  },
  store: {
    uses: ["rules/refusal.js"],
    never: [FASTIFY],
    rooms: ["generated", "core", "queries", "commit", "sqlite", "postgresql", "audit", "copy"],
  },
  rules: { uses: [], never: [DATABASE, FASTIFY, /^node:/u] },
  simulation: { uses: ["rules"], never: [DATABASE, FASTIFY], rooms: ["results", "strategies", "memo", "code"] },
  client: { uses: ["rules/dice.js"], never: [DATABASE, FASTIFY, /^node:/u, /^zod$/u] },
  web: { uses: ["client"], never: [DATABASE, FASTIFY, /^node:/u] },
};

function placeOf(file) {
  const path = relative(SOURCE, file).replaceAll("\\", "/");
  const [layer, ...rest] = path.split("/");
  const { rooms = [] } = LAYERS[layer] ?? {};
  const room = rooms.find((name) => path.startsWith(`${layer}/${name}/`));
  const isUnlisted = !LAYERS[layer] || (rooms.length > 0 && rest.length > 1 && room === undefined);
  return { path, layer, room, isUnlisted, height: room === undefined ? rooms.length : rooms.indexOf(room) };
}

function faultOf(file, specifier) {
  const from = placeOf(file);
  if (from.isUnlisted) return `Give the folder of ${from.path} its place in .ci/lint-layers.mjs.`;
  const { uses, never } = LAYERS[from.layer];
  if (never.some((name) => name.test(specifier))) return `${from.layer}/ may not import ${specifier}.`;
  if (!specifier.startsWith(".")) return undefined;
  const to = placeOf(join(dirname(file), specifier));
  if (to.layer === from.layer)
    return to.height > from.height
      ? `${from.layer}/${from.room}/ may not import ${to.path}, which is above it.`
      : undefined;
  return uses.includes(to.layer) || uses.includes(to.path) ? undefined : `${from.layer}/ may not import ${to.path}.`;
}

function create(context) {
  const check = ({ source }) => {
    const message = typeof source?.value === "string" && faultOf(context.filename, source.value);
    if (message) context.report({ node: source, message });
  };
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
  };
}

export default { meta: { name: "layers" }, rules: { "imports-point-down": { create } } };
