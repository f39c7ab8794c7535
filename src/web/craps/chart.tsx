import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import UPlot from "uplot";
import type { Schemas } from "../../client/index.js";
import { Panel } from "../parts/page.js";
import { figure } from "../words.js";

const HEIGHT = 110;
const INK = "#5c645f";

/** The player's coins, on the table or not, after each win and loss. `entries` are newest first. */
export function Chart({ entries }: { entries: Schemas["Entry"][] }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const totals = entries
    .map(({ balance, inPlay }) => balance + inPlay)
    .filter((total, index, all) => total !== all[index + 1])
    .toReversed();
  const [first = 0] = totals;
  const line = totals.length > 1 ? totals : [first, first];

  useEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const size = (): { width: number; height: number } => ({ width: element.clientWidth, height: HEIGHT });
    const options: UPlot.Options = {
      ...size(),
      padding: [8, 2, 8, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false } },
      axes: [
        { show: false },
        { stroke: INK, space: 28, ticks: { show: false }, grid: { stroke: "#ebe3d2", width: 1 } },
      ],
      series: [{}, { stroke: "#0f6647", fill: "#0f664722", width: 2, points: { show: false } }],
    };
    const plot = new UPlot(options, [[...line.keys()], line], element);
    const observer = new ResizeObserver(() => plot.setSize(size()));
    observer.observe(element);
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [line.join()]);

  return (
    <Panel title="Your coins">
      <div
        class="chart"
        ref={box}
        role="img"
        aria-label={`Chart of your coins, from ${figure(first)} to ${figure(line.at(-1) ?? 0)}`}
      />
    </Panel>
  );
}
