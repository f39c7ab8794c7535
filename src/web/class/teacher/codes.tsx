// A QR code and a link for each table, to show or to print.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encodeQR } from "qr";
import { LoadFailure } from "../../parts/notes.js";
import { Panel } from "../../parts/page.js";
import { useLoaded } from "../../requests/loading.js";
import { useSession } from "../../session.js";
import { GLANCE_MS, useNews } from "../../tabs/news.js";
import { AddressAdvice, useAddress } from "./address.js";
import { childrenAt, type Table } from "../lessons.js";
import { type TableToken, TOKEN_HOURS, tokensFor } from "./table-tokens.js";
import { tabletLink } from "../tablet-link.js";
import { timeOf } from "./words.js";

/** The blank margin that a camera needs, in squares. */
const QUIET_ZONE = 4;

function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const rows = encodeQR(text, "raw", { border: QUIET_ZONE });
    const squares = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size: rows.length, path: squares.join("") };
  }, [text]);
  return (
    <svg class="qr" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} />
    </svg>
  );
}

function Code({ table, token: { token, expiresAt } }: { table: Table; token: TableToken }): JSX.Element {
  const link = tabletLink(useAddress(), token);
  return (
    <Panel title={table.name ?? "Table"}>
      <p class="seating">
        {childrenAt(table).map(({ name }) => (
          <bdi>{name}</bdi>
        ))}
      </p>
      <QrCode text={link} label={`QR code for ${table.name}`} />
      <label>
        Link for {table.name}
        <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <div class="class-head">
        {expiresAt !== null && <small>Works until {timeOf(expiresAt)}</small>}
        <a href={link} target="_blank" rel="noreferrer" aria-label={`Play here: ${table.name}`}>
          Play here
        </a>
      </div>
    </Panel>
  );
}

export function Codes({ tables }: { tables: Table[] }): JSX.Element {
  const { client } = useSession();
  const loaded = useLoaded(() => tokensFor(client, tables), [tables.map(({ id }) => id).join(), useNews(GLANCE_MS)]);
  return (
    <>
      <AddressAdvice />
      <div class="class-head">
        <p>
          Point each tablet's camera at its table's code. A code works for {TOKEN_HOURS} hours, and then this page shows
          a new one.
        </p>
        <button class="button small" onClick={() => print()}>
          Print
        </button>
      </div>
      {(!loaded.value || !loaded.isRetrying) && <LoadFailure loaded={loaded} />}
      <div class="cards codes">
        {tables.map((table) => {
          const token = loaded.value?.get(table.id);
          return token && <Code key={table.id} table={table} token={token} />;
        })}
      </div>
    </>
  );
}
