import { randomUUID } from "node:crypto";
import { format } from "node:util";
import { vi } from "vitest";
import { freshFolder } from "./database.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/**
 * As `dicehall` in process.ts, but in this process, which saves loading the libraries again. It borrows the process's
 * arguments, folder and console, so only one can run at a time.
 */
export async function dicehallHere(args, variables = {}, cwd = freshFolder()) {
  const { argv, env } = process;
  const home = process.cwd();
  const listeners = new Set(SIGNALS.flatMap((signal) => process.listeners(signal)));
  const output = { stdout: "", stderr: "" };
  const spies = Object.entries({ log: "stdout", error: "stderr" }).map(([method, name]) =>
    vi.spyOn(console, method).mockImplementation((...parts) => (output[name] += `${format(...parts)}\n`)),
  );
  Object.assign(process, { argv: ["node", "dicehall", ...args], env: { PATH: env.PATH, ...variables } });
  process.chdir(cwd);
  try {
    // The query makes it a new module, which runs again.
    await import(/* @vite-ignore */ `../../../src/cli/main.ts?run=${randomUUID()}`);
    return { code: process.exitCode ?? 0, ...output };
  } finally {
    process.chdir(home);
    Object.assign(process, { argv, env, exitCode: undefined });
    for (const spy of spies) spy.mockRestore();
    for (const signal of SIGNALS)
      for (const listener of process.listeners(signal)) if (!listeners.has(listener)) process.off(signal, listener);
  }
}
