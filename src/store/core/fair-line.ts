/** Whose work something is. A household, an address or the server itself has a share, which its members divide. */
export interface Party {
  household: string;
  member: string;
}

/** Times the work that is charged to a share, in milliseconds. */
export type Stopwatch = () => number;

/** A party with no members to divide its share. */
export function loneParty(name: string): Party {
  return { household: name, member: name };
}

export const SERVER = loneParty("server");

const MAX_REST_MS = 50;

/** A party that holds others up rests for as long as it worked. */
export function restMsAfter(workedMs: number): number {
  return Math.min(workedMs, MAX_REST_MS);
}

/** Takes a map's first entry that `isWanted`, and puts it last. */
function rotate<T>(map: Map<string, T>, isWanted: (key: string) => boolean): [string, T] | undefined {
  for (const entry of map) {
    if (!isWanted(entry[0])) continue;
    if (map.size > 1) {
      map.delete(entry[0]);
      map.set(...entry);
    }
    return entry;
  }
  return undefined;
}

const ANY = (): boolean => true;

/** A waiting line in which households take turns, as do the members of each. One member's items keep their order. */
export class FairLine<Item extends { party: Party }> {
  size = 0;
  private households = new Map<string, { size: number; members: Map<string, Item[]> }>();

  sizeFor({ household, member }: Party): { household: number; member: number } {
    const line = this.households.get(household);
    return { household: line?.size ?? 0, member: line?.members.get(member)?.length ?? 0 };
  }

  push(item: Item): void {
    this.placeFor(item).push(item);
  }

  /** Puts items back at the head of the line, so that a household which has missed its turn has the next. */
  putBack(items: readonly Item[]): void {
    if (items.length === 0) return;
    for (const item of items.toReversed()) this.placeFor(item).unshift(item);
    const first = items.flatMap(({ party: { household } }) => {
      const line = this.households.get(household);
      return line ? [[household, line] as const] : [];
    });
    this.households = new Map([...first, ...this.households]);
  }

  /** The next item of a household that `mayGo`. */
  shift(mayGo: (household: string) => boolean = ANY): Item | undefined {
    const [household, line] = rotate(this.households, mayGo) ?? [];
    const [member, items] = (line && rotate(line.members, ANY)) ?? [];
    if (household === undefined || !line || member === undefined || !items) return undefined;
    this.size--;
    if (--line.size === 0) this.households.delete(household);
    else if (items.length === 1) line.members.delete(member);
    // A map that has aged keeps all that has since passed through it alive, until the next full garbage collection.
    if (this.size === 0) this.households = new Map();
    return items.shift();
  }

  /** Removes the items that match, and returns them. */
  remove(matches: (item: Item) => boolean): Item[] {
    const all: Item[] = [];
    for (let item = this.shift(); item; item = this.shift()) all.push(item);
    return all.filter((item) => {
      if (matches(item)) return true;
      this.push(item);
      return false;
    });
  }

  private placeFor({ party: { household, member } }: Item): Item[] {
    const line = this.households.get(household) ?? { size: 0, members: new Map<string, Item[]>() };
    const items = line.members.get(member) ?? [];
    this.households.set(household, line);
    line.members.set(member, items);
    this.size++;
    line.size++;
    return items;
  }
}
