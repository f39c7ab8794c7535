// A client from a generator other than ours, as someone who has only the OpenAPI document would make it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startProcess } from "../support/servers/process.js";
import { projectWith, ROOT, run } from "./support.js";

const PROGRAM = `
import { Api } from "./api.js";

export async function play(baseUrl: string): Promise<string> {
  const { token } = (await new Api({ baseUrl }).v1.createPlayer({ name: "Ana" })).data;
  const { v1 } = new Api({ baseUrl, baseApiParams: { headers: { authorization: \`Bearer \${token}\` } } });

  const match = (await v1.createBeatThatGame({ rules: { dice: 3 }, loadedDice: [1, 2, 3, 1, 1, 1] })).data;
  const { events } = (await v1.playRound(match.id, {})).data;
  const numbers = events.flatMap((event) => (event.type === "arranged" ? event.number : []));

  const table = (await v1.createCrapsGame({ loadedDice: [3, 4] })).data;
  const { outcome } = (await v1.wager(table.id, { amount: 10 })).data;
  // @ts-expect-error A wager needs its amount.
  void (() => v1.wager(table.id, {}));
  return [...numbers, outcome, (await v1.getAccount("me")).data.balance].join();
}
`;

test("swagger-typescript-api's client compiles strictly, and plays both games", async () => {
  const project = await projectWith("--ignore-scripts", "swagger-typescript-api@13.14.0");
  const options = ["--path", join(ROOT, "openapi/openapi.json"), "--output", ".", "--name", "api.ts"];
  await run(project, "npx", ["--no", "swagger-typescript-api", "generate", ...options]);
  // The generator exempts its own output from checking.
  const client = join(project, "api.ts");
  writeFileSync(client, readFileSync(client, "utf8").replace("// @ts-nocheck", ""));
  writeFileSync(join(project, "program.ts"), PROGRAM);
  const strictly = ["--strict", "--target", "ES2023", "--module", "NodeNext", "--skipLibCheck", "program.ts"];
  await run(project, process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), ...strictly]);

  const script = `import { play } from "./program.js"; console.log(await play("${(await startProcess()).url}"))`;
  expect(await run(project, process.execPath, ["--input-type=module", "--eval", script])).toBe("321,111,win,1010\n");
});
