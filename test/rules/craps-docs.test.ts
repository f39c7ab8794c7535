import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { catalogue } from "../../src/rules/craps/catalogue.js";
import { CrapsRulesInput } from "../../src/rules/craps/requests.js";

const PAGE = "../../docs/craps.md";

function tableOf(rows) {
  const merged = new Map();
  for (const { type, number, faces, pays, unit, houseEdge } of rows) {
    const edge =
      houseEdge.fraction.length > 16
        ? `${houseEdge.percent.toFixed(2)}%`
        : `${houseEdge.percent.toFixed(2)}% (${houseEdge.fraction})`;
    const key = `| \`${type}\` | ON | ${pays} | ${unit} | ${edge} |`;
    merged.set(key, new Set(merged.get(key)).add(faces ? (faces[0] === faces[1] ? "a pair" : "other faces") : number));
  }
  const lines = [...merged].map(([line, spots]) => line.replace("ON", [...spots].join(", ")));
  return ["| Bet | On | Pays | Unit | House edge |", "|---|---|---|---|---|", ...lines].join("\n");
}

test("the payout tables in the docs are the catalogue's (rewrite them with `npm test -- -u`)", async () => {
  const classic = catalogue(CrapsRulesInput.parse({}));
  const differing = (rules) =>
    catalogue(CrapsRulesInput.parse(rules)).filter(
      (row) => !classic.some((each) => JSON.stringify(each) === JSON.stringify(row)),
    );
  const tables = { classic, onWin: differing({ commission: "onWin" }), crapless: differing({ variant: "crapless" }) };

  const page = readFileSync(new URL(PAGE, import.meta.url), "utf8");
  const written = [];
  const generated = page.replaceAll(/(<!-- generated: (\w+) -->\n)[^]*?(<!-- end -->)/gu, (_, open, name, close) => {
    written.push(name);
    return `${open}${tableOf(tables[name])}\n${close}`;
  });
  expect(written).toEqual(Object.keys(tables));
  await expect(generated).toMatchFileSnapshot(PAGE);
});
