// Draws simulations as an SVG: one row for each strategy, all on the same scales.
import { type ScaleLinear, scaleLinear } from "d3-scale";
import { area, line } from "d3-shape";
import { toXml } from "xast-util-to-xml";
import { x as element } from "xastscript";
import type { Plan } from "../../simulation/plan.js";
import type { HistogramBin } from "../../simulation/results/spread.js";
import type { Total } from "../../simulation/results/tally.js";
import { type Moment, timelineOf } from "../../simulation/results/timeline.js";
import { printable } from "../words.js";
import { figure } from "./output.js";

type Element = ReturnType<typeof element>;
type Scale = ScaleLinear<number, number>;

const NOT_IN_XML = /[\p{Surrogate}\p{Noncharacter_Code_Point}]/gu;

const WIDTH = 860;
const HEADER = 64;
const ROW = { height: 214, top: 28, bottom: 180 };
const TIME = { left: 90, right: 600 };
const FINALS = { left: 630, right: 840 };
const INK = "#1f2933";
const GRID = "#e1e5ea";
/** Told apart with any kind of colour blindness. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00"];

interface Row {
  name: string;
  timeline: Moment[];
  bins: HistogramBin[];
  median: number;
  mean: number;
}

interface Scales {
  rolls: Scale;
  coins: Scale;
  start: number;
}

function rowOf({ name, total: { paths, finalBankrolls } }: { name: string; total: Total }): Row {
  // One rare, huge win would flatten all the rest.
  const bins = finalBankrolls.histogram(finalBankrolls.percentile(1), finalBankrolls.percentile(99));
  const { median, mean } = finalBankrolls.summary();
  return { name: printable(name).replaceAll(NOT_IN_XML, " "), timeline: timelineOf(paths), bins, median, mean };
}

function text(x: number, y: number, words: string, more: Record<string, string | number> = {}): Element {
  return element("text", { x, y, ...more }, words);
}

function wholeTicks(scale: Scale, count: number): number[] {
  return scale.ticks(count).filter(Number.isInteger);
}

function axes({ rolls, coins, start }: Scales): Element[] {
  const across = (at: number, style: Record<string, string>): Element =>
    element("line", { x1: TIME.left, x2: FINALS.right, y1: coins(at), y2: coins(at), ...style });
  const label = coins.tickFormat(5, Math.max(...coins.domain()) < 1e9 ? ",d" : ".12~s");
  return [
    ...wholeTicks(coins, 5).flatMap((tick) => [
      across(tick, { stroke: GRID }),
      text(TIME.left - 8, coins(tick) + 4, label(tick), { "text-anchor": "end" }),
    ]),
    across(start, { stroke: INK, "stroke-dasharray": "2 4" }),
    ...wholeTicks(rolls, 5).map((tick) =>
      text(rolls(tick), ROW.bottom + 16, figure(tick), { "text-anchor": "middle" }),
    ),
  ];
}

function overTime({ timeline }: Row, { rolls, coins }: Scales, colour: string): Element[] {
  const at = ({ roll }: Moment): number => rolls(roll);
  const band = area<Moment>(
    at,
    ({ p5 }) => coins(p5),
    ({ p95 }) => coins(p95),
  );
  const median = line<Moment>(at, (moment) => coins(moment.median));
  return [
    element("path", { d: band.digits(1)(timeline), fill: colour, "fill-opacity": 0.2 }),
    element("path", { d: median.digits(1)(timeline), fill: "none", stroke: colour, "stroke-width": 2 }),
  ];
}

function finals({ bins }: Row, { coins }: Scales, colour: string): Element[] {
  const length = scaleLinear([0, Math.max(...bins.map(({ sessions }) => sessions))], [0, FINALS.right - FINALS.left]);
  // On whole pixels, or seams would show between the bars.
  const edge = (at: number): number => Math.round(coins(at));
  return bins.map(({ from, to, sessions }) =>
    element(
      "rect",
      {
        x: FINALS.left,
        y: edge(to + 1),
        width: length(sessions).toFixed(1),
        height: Math.max(1, edge(from) - edge(to + 1)),
        fill: colour,
      },
      element("title", `${figure(from)} to ${figure(to)}: ${figure(sessions)}`),
    ),
  );
}

function scalesFor(rows: Row[], start: number): Scales {
  const moments = rows.flatMap(({ timeline }) => timeline);
  const bins = rows.flatMap((row) => row.bins);
  const lowest = Math.min(...moments.map(({ p5 }) => p5), ...bins.map(({ from }) => from));
  const highest = Math.max(...moments.map(({ p95 }) => p95), ...bins.map(({ to }) => to + 1));
  return {
    rolls: scaleLinear([0, Math.max(1, ...moments.map(({ roll }) => roll))], [TIME.left, TIME.right]),
    coins: scaleLinear([lowest, highest], [ROW.bottom, ROW.top]).nice(),
    start,
  };
}

type Charted = { name: string; plan: Plan; total: Total };

export function chartOf(results: [Charted, ...Charted[]]): string {
  const { bankroll, sessions, seed, dice } = results[0].plan;
  const rows = results.map(rowOf);
  const scales = scalesFor(rows, bankroll);
  const height = HEADER + rows.length * ROW.height;
  const played = dice ? "One session on the given dice" : `Sessions: ${figure(sessions)}. Seed: ${seed}`;
  const bold = { "font-weight": "bold", "font-size": 14 };
  const drawn = rows.map((row, index) => {
    const colour = COLOURS[index % COLOURS.length] ?? INK;
    return element(
      "g",
      { transform: `translate(0 ${HEADER + index * ROW.height})` },
      text(TIME.left, 16, row.name, bold),
      text(FINALS.left, 16, `median ${figure(row.median)}, mean ${figure(row.mean)}`),
      ...axes(scales),
      ...overTime(row, scales, colour),
      ...finals(row, scales, colour),
    );
  });
  const svg = element(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${WIDTH} ${height}`,
      width: WIDTH,
      height,
      role: "img",
      fill: INK,
      "font-family": "sans-serif",
      "font-size": 12,
    },
    element("title", `Bankrolls of ${rows.map(({ name }) => name).join(", ")}`),
    element("rect", { width: WIDTH, height, fill: "white" }),
    text(TIME.left, 26, "Bankroll in coins, by roll", { ...bold, "font-size": 16 }),
    text(TIME.left, 46, `The median, and the 5th to 95th percentile. ${played}.`),
    text(FINALS.left, 26, "Final bankrolls", { ...bold, "font-size": 16 }),
    text(FINALS.left, 46, "The 1st to 99th percentile."),
    ...drawn,
  );
  return `${toXml(svg, { closeEmptyElements: true })}\n`;
}
