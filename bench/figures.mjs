export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values) => percentile(values, 0.5);

/** Three significant digits, which is more than the noise allows. */
const rounded = (value) => Number(value.toPrecision(3));

export async function msFor(work) {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

/** Prints rows as a Markdown table, ready for the docs. */
export function report(title, rows) {
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const cell = (value) => (typeof value === "number" ? rounded(value).toLocaleString("en-GB") : (value ?? ""));
  const lines = [columns, columns.map(() => "---"), ...rows.map((row) => columns.map((column) => cell(row[column])))];
  console.log(`\n${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}
