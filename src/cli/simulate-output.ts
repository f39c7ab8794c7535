// Shows simulations in a terminal.
import type { Report } from "../simulation/report.js";
import { printable } from "./words.js";

export interface NamedReport extends Report {
  strategy: string;
}

const BAR_WIDTH = 40;

function figure(value: number): string {
  return value.toLocaleString("en-US", { maximumFractionDigits: 0 });
}

function percent(share: number | null, digits: number): string {
  return share === null ? "-" : `${(share * 100).toFixed(digits)}%`;
}

const COLUMNS: Record<string, (report: Report) => string> = {
  rolls: ({ rolls }) => figure(rolls),
  wagered: ({ wagered }) => figure(wagered),
  edge: ({ edge }) => percent(edge, 3),
  "± s.e.": ({ edgeStandardError }) => percent(edgeStandardError, 3),
  ahead: ({ winRate }) => percent(winRate, 1),
  bust: ({ bustRate }) => percent(bustRate, 1),
  mean: ({ finalBankroll }) => figure(finalBankroll.mean),
  p5: ({ finalBankroll }) => figure(finalBankroll.p5),
  median: ({ finalBankroll }) => figure(finalBankroll.median),
  p95: ({ finalBankroll }) => figure(finalBankroll.p95),
};

/** Lines of cells in columns: the one at `textColumn` to the left, the figures to the right. */
function aligned(rows: string[][], textColumn: number): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => (column === textColumn ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column))))
      .join("  ")
      .trimEnd(),
  );
}

function histogramOf({ strategy, histogram, sessions }: NamedReport): string[] {
  const most = Math.max(...histogram.map((bin) => bin.sessions));
  const rows = histogram.map((bin) => [
    figure(bin.from),
    "to",
    figure(bin.to),
    percent(bin.sessions / sessions, 1),
    "#".repeat(Math.ceil((bin.sessions / most) * BAR_WIDTH)),
  ]);
  return [`${printable(strategy)}: final bankrolls`, ...aligned(rows, 4), ""];
}

/** The table comes last, so that it stays on the screen. */
export function formatReports(reports: NamedReport[]): string {
  const rows = reports.map((report) => [
    printable(report.strategy),
    ...Object.values(COLUMNS).map((cell) => cell(report)),
  ]);
  return [
    ...reports.flatMap(histogramOf),
    ...aligned([["strategy", ...Object.keys(COLUMNS)], ...rows], 0),
    "",
    `For the same dice again, add --seed ${reports[0]?.seed}`,
  ].join("\n");
}
