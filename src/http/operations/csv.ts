import { stringify } from "csv-stringify/sync";
import type { Page, Paging } from "../../hall/core/pagination.js";
import { sendDownload } from "../answers/chunks.js";
import { withSpool } from "../answers/spool.js";
import { type RequestContext, SENT } from "./api.js";

const ROWS_PER_CHUNK = 500;

function csvOf(rows: object[], columns: string[], isFirst: boolean): string {
  return stringify(rows, {
    columns,
    header: isFirst,
    // Without the mark, Excel reads names in the wrong encoding.
    bom: isFirst,
    record_delimiter: "windows",
    escape_formulas: true,
    // Where Excel splits on semicolons, the text after one would start a cell of its own.
    quoted_match: ";",
  });
}

type ReadPage = (paging: Paging) => Promise<Page<object>>;

function headersOf(name: string): Record<string, string> {
  return { "content-type": "text/csv; charset=utf-8", "content-disposition": `attachment; filename="${name}.csv"` };
}

async function* csvChunks(first: Page<object>, columns: string[], read: ReadPage): AsyncGenerator<string> {
  let page = first;
  yield csvOf(page.data, columns, true);
  while (page.nextCursor !== null) {
    page = await read({ limit: ROWS_PER_CHUNK, cursor: page.nextCursor });
    yield csvOf(page.data, columns, false);
  }
}

function inTurns(context: RequestContext, read: ReadPage): ReadPage {
  return (paging) => context.inTurn(() => read(paging));
}

/** Sends a whole list that only ever grows at its end, one page in memory at a time. */
export async function sendCsv(
  context: RequestContext,
  name: string,
  columns: string[],
  readPage: ReadPage,
): Promise<typeof SENT> {
  const read = inTurns(context, readPage);
  // Read before the headers go, so that a refusal can still be a problem.
  const first = await read({ limit: ROWS_PER_CHUNK });
  await sendDownload(context.reply, headersOf(name), () => csvChunks(first, columns, read));
  return SENT;
}

/** Sends a whole list whose rows move, as it was at one moment. A file takes it first, so no slow reader holds the snapshot. */
export async function sendCsvSnapshot(
  context: RequestContext,
  name: string,
  columns: string[],
  withSnapshot: (use: (read: ReadPage) => Promise<void>) => Promise<void>,
): Promise<typeof SENT> {
  const { request, reply } = context;
  await withSpool(async (spool) => {
    await withSnapshot(async (readPage) => {
      const read = inTurns(context, readPage);
      for await (const chunk of csvChunks(await read({ limit: ROWS_PER_CHUNK }), columns, read)) {
        if (request.raw.socket.destroyed) return;
        await spool.appendFile(chunk);
      }
    });
    await sendDownload(reply, headersOf(name), () => spool.createReadStream({ start: 0 }));
  });
  return SENT;
}
