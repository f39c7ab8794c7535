// Shows simulations in a terminal.
import { spotName } from "../../rules/craps/bets/spots.js";
import type { Difference } from "../../simulation/results/difference.js";
import type { Report } from "../../simulation/results/report.js";
import { printable } from "../words.js";

export interface NamedReport extends Report {
  strategy: string;
  difference?: Difference & { from: string };
}

const BAR_WIDTH = 40;

const WHOLE = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0, signDisplay: "negative" });
const CENTS = new Intl.NumberFormat("en-US", {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  signDisplay: "negative",
});

export function figure(value: number): string {
  return WHOLE.format(value);
}

function percent(share: number | null, digits: number): string {
  return share === null ? "-" : `${(share * 100).toFixed(digits)}%`;
}

const COLUMNS: Record<string, (report: Report) => string> = {
  rolls: ({ rolls }) => figure(rolls),
  wagered: ({ wagered }) => figure(wagered),
  edge: ({ edge }) => percent(edge, 3),
  "± s.e.": ({ edgeStandardError }) => percent(edgeStandardError, 3),
  net: ({ net }) => figure(net),
  expected: ({ expectedNet }) => figure(expectedNet),
  ahead: ({ winRate }) => percent(winRate, 1),
  bust: ({ bustRate }) => percent(bustRate, 1),
  mean: ({ finalBankroll }) => figure(finalBankroll.mean),
  p5: ({ finalBankroll }) => figure(finalBankroll.p5),
  median: ({ finalBankroll }) => figure(finalBankroll.median),
  p95: ({ finalBankroll }) => figure(finalBankroll.p95),
  drawdown: ({ drawdown }) => figure(drawdown.median),
};

/** Lines of cells in columns: the one at `textColumn` to the left, the figures to the right. */
function aligned(rows: string[][], textColumn: number): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) =>
    widths
      .map((width, column) => (row[column] ?? "")[column === textColumn ? "padEnd" : "padStart"](width))
      .join("  ")
      .trimEnd(),
  );
}

function traceOf({ strategy, trace }: NamedReport, isPlayedOut: boolean): string[] {
  if (!trace) return [];
  const rows = trace.map(({ dice, point, bets, net, bankroll }, index) => [
    figure(index + 1),
    String(point ?? "off"),
    dice.join("-"),
    figure(net),
    figure(bankroll),
    bets.map((bet) => `${spotName(bet)}: ${bet.amount}${bet.working ? "" : " (off)"}`).join(", "),
  ]);
  const heads = ["roll", "point", "dice", "net", "bankroll", "bets"];
  return [
    `${printable(strategy)}: the first session${isPlayedOut ? ", until its last bets were played out" : ""}`,
    ...aligned([heads, ...rows], 5),
    "",
  ];
}

function differencesOf([first, ...others]: NamedReport[]): string[] {
  if (!first || others.length === 0) return [];
  const rows = others.map(({ strategy, difference, expectedNet, sessions }) => [
    printable(strategy),
    ...[difference?.mean, difference?.standardError, (expectedNet - first.expectedNet) / sessions].map((coins) =>
      typeof coins === "number" ? CENTS.format(coins) : "-",
    ),
  ]);
  return [
    "",
    `Coins a session more than ${printable(first.strategy)}, on the same dice:`,
    ...aligned([["strategy", "difference", "± s.e.", "expected"], ...rows], 0),
  ];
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

/** The tables come last, so that they stay on the screen. */
export function formatReports(reports: NamedReport[], isSeeded: boolean): string {
  const rows = reports.map((report) => [
    printable(report.strategy),
    ...Object.values(COLUMNS).map((cell) => cell(report)),
  ]);
  return [
    ...reports.flatMap((report) => traceOf(report, isSeeded)),
    ...(isSeeded ? reports.flatMap(histogramOf) : []),
    ...aligned([["strategy", ...Object.keys(COLUMNS)], ...rows], 0),
    ...differencesOf(reports),
    ...(isSeeded ? ["", `For the same dice again, add --seed ${reports[0]?.seed}`] : []),
  ].join("\n");
}
