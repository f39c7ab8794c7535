import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import UPlot from "uplot";
import { type Schemas, unwrap } from "../../client/index.js";
import { Panel } from "../parts/page.js";
import { useLoaded } from "../requests/loading.js";
import { useSession } from "../session.js";
import { figure } from "../words.js";

const HEIGHT = 110;
const CHARTED_ENTRIES = 100;
const INK = "#5c645f";

/** Wide enough for the longest label, at about 7 pixels a character. */
const axisWidth = (_: UPlot, labels: string[] | null): number =>
  16 + 7 * Math.max(1, ...(labels ?? []).map(({ length }) => length));

/** The player's coins, on the table or not, after each win and loss. */
export function Chart({ account: { id, version } }: { account: Schemas["Account"] }): JSX.Element {
  const { client } = useSession();
  const params = { path: { id }, query: { limit: CHARTED_ENTRIES } };
  const { value: page } = useLoaded(() => unwrap(client.GET("/v1/accounts/{id}/entries", { params })), [id, version]);
  const box = useRef<HTMLDivElement>(null);
  const totals = (page?.data ?? [])
    .map(({ balance, inPlay }) => balance + inPlay)
    .filter((total, index, all) => total !== all[index + 1])
    .toReversed();
  const [first = 0] = totals;
  const line = totals.length > 1 ? totals : [first, first];

  useEffect(() => {
    const element = box.current;
    if (!element || !page) return undefined;
    const size = (): { width: number; height: number } => ({ width: element.clientWidth, height: HEIGHT });
    const options: UPlot.Options = {
      ...size(),
      padding: [8, 2, 8, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false } },
      axes: [
        { show: false },
        { stroke: INK, space: 28, size: axisWidth, ticks: { show: false }, grid: { stroke: "#ebe3d2", width: 1 } },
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
  }, [totals.join()]);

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
