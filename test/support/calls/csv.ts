import { expect } from "vitest";

const CELL = /(?:"((?:[^"]|"")*)"|([^",\r\n]*))(,|\r\n)/guy;

/** Reads RFC 4180 strictly, apart from the library that wrote it. */
function parseCsv(text) {
  const rows = [[]];
  let length = 0;
  for (const [whole, quoted, bare, end] of text.matchAll(CELL)) {
    rows.at(-1).push(bare ?? quoted.replaceAll('""', '"'));
    if (end !== ",") rows.push([]);
    length += whole.length;
  }
  expect(text.slice(length), "text that is not CSV").toBe("");
  return rows.slice(0, -1);
}

/** Downloads a list as CSV. Each row comes back as an object of texts. */
export async function downloadCsv({ url, token }, path) {
  const answer = await fetch(`${url}${path}`, { headers: { authorization: `Bearer ${token}`, accept: "text/csv" } });
  expect([answer.status, answer.headers.get("content-type")]).toEqual([200, "text/csv; charset=utf-8"]);
  const bytes = Buffer.from(await answer.arrayBuffer());
  expect(bytes.toString("hex", 0, 3), "the byte order mark").toBe("efbbbf");
  const text = bytes.toString("utf8", 3);
  const [columns, ...rows] = parseCsv(text);
  for (const row of rows) expect(row).toHaveLength(columns.length);
  return {
    headers: answer.headers,
    text,
    columns,
    rows: rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]]))),
  };
}
