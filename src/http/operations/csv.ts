import { stringify } from "csv-stringify/sync";
import { yieldToWrites } from "../../hall/core/long-reads.js";
import type { Page, Paging } from "../../hall/core/pagination.js";
import { sendDownload } from "../answers/chunks.js";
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

/** Sends a whole list, one page in memory at a time. */
export async function sendCsv(
  { reply }: RequestContext,
  name: string,
  columns: string[],
  read: (paging: Paging) => Promise<Page<object>>,
): Promise<typeof SENT> {
  // Read before the headers go, so that a refusal can still be a problem.
  let page = await read({ limit: ROWS_PER_CHUNK });
  const headers = {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="${name}.csv"`,
  };
  await sendDownload(reply, headers, async function* () {
    yield csvOf(page.data, columns, true);
    while (page.nextCursor !== null) {
      await yieldToWrites();
      page = await read({ limit: ROWS_PER_CHUNK, cursor: page.nextCursor });
      yield csvOf(page.data, columns, false);
    }
  });
  return SENT;
}
