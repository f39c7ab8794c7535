import { setImmediate } from "node:timers/promises";

/** Looks up all the ids that are asked for in one turn of the event loop with a single query. Nothing is cached. */
export function batchedLookup<Row extends { id: string }>(
  select: (ids: string[]) => Promise<Row[]>,
): (id: string) => Promise<Row | undefined> {
  let group: { ids: string[]; rows: Promise<Map<string, Row>> } | undefined;

  async function selectSoon(ids: string[]): Promise<Map<string, Row>> {
    await setImmediate();
    group = undefined;
    return new Map((await select(ids)).map((row) => [row.id, row]));
  }

  return async (id) => {
    if (!group) {
      const ids: string[] = [];
      group = { ids, rows: selectSoon(ids) };
    }
    group.ids.push(id);
    return (await group.rows).get(id);
  };
}
