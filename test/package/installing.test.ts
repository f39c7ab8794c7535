// Installs with the Node and npm on the PATH. .ci/run repeats it for each pair that the README promises.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { EVERYTHING, packed, projectWith, ROOT, run, serveFrom, whatItServes } from "./support.js";

test("the packed package serves both games and both pages, though no install script ran", async () => {
  const project = await projectWith("--ignore-scripts", await packed());
  expect(await whatItServes(await serveFrom(project))).toEqual(EVERYTHING);
  expect(existsSync(join(project, "dicehall.db"))).toBe(true);
});

test("from a git URL it builds, and serves the same", async () => {
  const commit = (await run(ROOT, "git", ["rev-parse", "HEAD"])).trim();
  const url = `git+${pathToFileURL(ROOT).href.replace(/\/$/u, "")}#${commit}`;
  const needsAllowGit = Number.parseInt(await run(ROOT, "npm", ["--version"]), 10) >= 12;
  const project = await projectWith(...(needsAllowGit ? ["--allow-git=root"] : []), url);
  expect(await whatItServes(await serveFrom(project))).toEqual(EVERYTHING);
});
