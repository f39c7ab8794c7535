// Who sits with whom.

/** Tables that differ by at most one child. A child who would be left alone joins another table. */
export function inTables<Item>(children: Item[], size: number): Item[][] {
  const most = size === 1 ? children.length : Math.max(1, Math.floor(children.length / 2));
  const count = Math.min(Math.ceil(children.length / size), most);
  const startOf = (table: number): number => Math.ceil((table * children.length) / count);
  return Array.from({ length: count }, (_, table) => children.slice(startOf(table), startOf(table + 1)));
}

/** The places are kept by the caller, so that marking one child absent does not mix everyone again. */
export function inOrder<Item extends { id: string }>(children: Item[], places: Map<string, number>): Item[] {
  return children.toSorted((one, other) => (places.get(one.id) ?? 1) - (places.get(other.id) ?? 1));
}

export const randomPlaces = (children: { id: string }[]): Map<string, number> =>
  new Map(children.map(({ id }) => [id, Math.random()]));
