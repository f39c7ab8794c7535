import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { TEST_SETTINGS } from "./app.js";
import { atEnd, freshDatabaseUrl, freshFolder } from "./database.js";
import { callersOf } from "./http.js";

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Starts a program in an empty folder, with only these settings. It is killed at the end, if it still runs. */
export function launch([command, ...args], env = {}, cwd = freshFolder()) {
  const child = spawn(command, args, { cwd, env: { PATH: process.env.PATH, ...env } });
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

/** The built server, as a process of its own. */
export async function startProcess(env = {}) {
  const databaseUrl = env.DATABASE_URL ?? (await freshDatabaseUrl());
  const launched = launch([process.execPath, MAIN], { ...TEST_SETTINGS, PORT: "0", ...env, DATABASE_URL: databaseUrl });
  return { ...(await whenReady(launched)), databaseUrl };
}
