// Installs and builds what is missing or stale, before a start or a test run. It runs before anything is installed,
// so it is JavaScript and imports only Node. It prints on stderr, to leave stdout to the command that follows.
//   --tools      also wants the development tools when the build is fresh
//   --installed  npm has just installed what was asked for, so it only builds
//   --force      builds even if nothing has changed
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SOURCES = ["package-lock.json", "tsconfig.json", "prisma/schema.prisma"];
const GENERATED = join("src", "store", "generated");
const STAMP = join("dist", ".sources");

const wants = (flag) => process.argv.includes(`--${flag}`);
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {});

async function node(...args) {
  const [code] = await once(spawn(process.execPath, args, { stdio: ["ignore", 2, 2] }), "exit");
  if (code !== 0) process.exit(code ?? 1);
}

/** By content, because a checkout or a copy changes the times of files. */
function hashOfSources() {
  const files = readdirSync("src", { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.startsWith(GENERATED))
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash("sha256");
  for (const file of [...SOURCES, ...files.toSorted()].filter(existsSync)) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** Whether node_modules holds the versions in the lock file. Optional packages can be for other systems. */
function isInstalled({ withTools }) {
  return Object.entries(readJson("package-lock.json").packages).every(
    ([path, { version, optional, dev, devOptional }]) => {
      const isNeeded = path !== "" && !optional && (withTools || !(dev || devOptional));
      return !isNeeded || readJson(join(path, "package.json")).version === version;
    },
  );
}

async function install({ withTools }) {
  console.error("Installing packages…");
  const options = ["--no-save", "--ignore-scripts", "--prefer-offline", "--loglevel=error"];
  await node(process.env.npm_execpath, "install", withTools ? "--include=dev" : "--omit=dev", ...options);
}

async function build(hash) {
  console.error("Building…");
  rmSync("dist", { recursive: true, force: true });
  await node("prisma/generate.mjs");
  const bundle = (folder) => node("node_modules/vite/bin/vite.js", "build", folder);
  await Promise.all([
    node("node_modules/typescript/bin/tsc", "--noCheck"),
    bundle("src/web"),
    bundle("src/web/swagger"),
  ]);
  writeFileSync(STAMP, hash);
}

const hash = hashOfSources();
const isBuilt = existsSync(STAMP) && readFileSync(STAMP, "utf8") === hash && !wants("force");
const mustBuild = !isBuilt || (wants("tools") && !existsSync(GENERATED));

if (wants("installed")) {
  if (existsSync("node_modules/vite") && (mustBuild || !existsSync(GENERATED))) await build(hash);
  else if (mustBuild) console.error("dist/ is missing or stale, and there are no tools to build it. npm start will.");
} else {
  const needs = { withTools: mustBuild || wants("tools") };
  if (!isInstalled(needs)) await install(needs);
  if (mustBuild) await build(hash);
}

// The start script uses `exec`, so that a signal to npm reaches the server. Windows' shell has no such command.
if (process.platform === "win32") {
  mkdirSync("node_modules/.bin", { recursive: true });
  writeFileSync("node_modules/.bin/exec.cmd", "@%*\r\n");
}
