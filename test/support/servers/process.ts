import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { TEST_SETTINGS } from "./app.js";
import { atEnd, freshDatabaseUrl, freshFolder } from "./database.js";
import { callersOf } from "../calls/http.js";
import { V8_FLAGS } from "../runner/v8-flags.js";

export const MAIN = fileURLToPath(new URL("../../../dist/cli/main.js", import.meta.url));
const SHORT_LIVED = [...V8_FLAGS, "--no-opt"];
const CLOCK = new URL("clock-preload.mjs", import.meta.url).href;

/** Starts a program in an empty folder, with only these settings. It is killed at the end, if it still runs. */
export function launch([command, ...args], env = {}, cwd = freshFolder(), stdio?) {
  // Most of these programs end before optimizing their code has paid. A simulation's do not.
  const flags = command === process.execPath && !args.includes("simulate") ? SHORT_LIVED : [];
  const child = spawn(command, [...flags, ...args], { cwd, stdio, env: { PATH: process.env.PATH, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  const exit = once(child, "close").then(([code]) => ({ code, ...output }));
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return exit;
  };
  atEnd(() => stop("SIGKILL"));
  return { child, output, exit, stop };
}

/** Runs the built `dicehall` to its end. */
export function dicehall(args, env = {}, cwd?) {
  return launch([process.execPath, MAIN, ...args], env, cwd).exit;
}

/** Waits for a launched server to print its address. */
export async function whenReady(launched) {
  const url = await new Promise((resolve, reject) => {
    const look = () => {
      const found = /(http:\S+)\/docs/u.exec(launched.output.stdout);
      if (!found) return;
      launched.child.stdout.off("data", look);
      resolve(found[1]);
    };
    launched.child.stdout.on("data", look);
    void launched.exit.then(({ stderr }) => reject(new Error(`The server stopped: ${stderr}`)));
  });
  return { ...launched, ...callersOf(url) };
}

function launchWithClock(env, aheadSeconds) {
  const launched = launch(
    [process.execPath, "--import", CLOCK, MAIN],
    { ...env, TEST_CLOCK_AHEAD_MS: String(aheadSeconds * 1000) },
    freshFolder(),
    ["pipe", "pipe", "pipe", "ipc"],
  );
  /** Moves the server's clock forward. That may be what ends it, and then it does not answer. */
  const advance = (seconds) => {
    launched.child.send(seconds * 1000, () => {});
    return Promise.race([once(launched.child, "message"), launched.exit]);
  };
  return { ...launched, advance };
}

/** The built server, as a process of its own. With `aheadSeconds`, even 0, its clock starts there and can `advance`. */
export async function startProcess(env = {}, { aheadSeconds } = {}) {
  const databaseUrl = env.DATABASE_URL ?? (await freshDatabaseUrl());
  const settings = { ...TEST_SETTINGS, PORT: "0", ...env, DATABASE_URL: databaseUrl };
  const launched =
    aheadSeconds === undefined ? launch([process.execPath, MAIN], settings) : launchWithClock(settings, aheadSeconds);
  return { ...(await whenReady(launched)), databaseUrl };
}
