import { z } from "zod";
import { invalid } from "../../rules/refusal.js";
import type { PageWindow } from "../../store/core/rows.js";

export interface Paging {
  limit: number;
  cursor?: string | undefined;
}

export interface Page<Item> {
  data: Item[];
  nextCursor: string | null;
}

/** A list's cursor: the key of the last item served. It names its list, so that it cannot be used on another. */
export class Cursor<Key> {
  private readonly schema: z.ZodType<[string, Key]>;

  constructor(
    private readonly list: string,
    key: z.ZodType<Key>,
  ) {
    this.schema = z.tuple([z.literal(list), key]);
  }

  write(key: Key): string {
    return Buffer.from(JSON.stringify([this.list, key])).toString("base64url");
  }

  read(cursor: string | undefined): Key | undefined {
    if (cursor === undefined) return undefined;
    try {
      return this.schema.parse(JSON.parse(Buffer.from(cursor, "base64url").toString()))[1];
    } catch {
      throw invalid("/cursor", "That cursor is not from this list. Send the nextCursor of the page before, unchanged.");
    }
  }

  /** Fetches one more than the limit, to learn whether a page follows. */
  async page<Item>(
    { limit, cursor }: Paging,
    fetch: (window: PageWindow<Key>) => Promise<Item[]>,
    keyOf: (item: Item) => Key,
  ): Promise<Page<Item>> {
    const items = await fetch({ after: this.read(cursor), take: limit + 1 });
    const last = items.length > limit ? items[limit - 1] : undefined;
    return { data: items.slice(0, limit), nextCursor: last === undefined ? null : this.write(keyOf(last)) };
  }
}
