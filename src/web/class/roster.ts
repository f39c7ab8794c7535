// A class is a group of the teacher's managed players. A child who leaves keeps its mark, and so its results.
import { type Client, type Schemas, unwrap } from "../../client/index.js";
import { allOf } from "../requests/connect.js";
import { childMark, classOf } from "./marks.js";

export type Child = Schemas["Player"];

export interface Roster {
  name: string;
  children: Child[];
  former: Child[];
}

export const MAX_CHILDREN = 200;
const MAX_NAME_LENGTH = 100;

/** One list has "Ben Okafor", and the next "Okafor, Ben". */
const likeness = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .split(/[\s,]+/u)
    .toSorted()
    .join(" ");

export function named<Item extends { name: string }>(items: Item[], name: string): Item | undefined {
  return items.find((item) => likeness(item.name) === likeness(name));
}

export const everyoneIn = ({ children, former }: Roster): Child[] => [...children, ...former];

export async function readRosters(client: Client): Promise<Roster[]> {
  const players = await allOf((cursor) => client.GET("/v1/players", { params: { query: { cursor, limit: 500 } } }));
  players.sort((one, other) => (one.externalId ?? "").localeCompare(other.externalId ?? ""));
  return [...new Set(players.flatMap((player) => classOf(player) ?? []))].map((name) => {
    const everyone = players.filter((player) => classOf(player) === name);
    return {
      name,
      children: everyone.filter(({ group }) => group === name),
      former: everyone.filter(({ group }) => group !== name),
    };
  });
}

/** The second Sam becomes "Sam (2)" for good, so that tables and results tell them apart in the same way. */
export function toldApart(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let own = name;
    for (let count = 2; taken.has(likeness(own)); count++) own = `${name} (${count})`;
    taken.add(likeness(own));
    return own;
  });
}

/** Adds those who are new, and brings back those who had left. So sending a list twice does no harm. */
export async function enrol(client: Client, className: string, names: string[]): Promise<Roster> {
  if (names.length === 0) throw new Error("Paste or type at least one name.");
  const tooLong = names.find((name) => Array.from(name).length > MAX_NAME_LENGTH);
  if (tooLong !== undefined)
    throw new Error(`A name can have up to ${MAX_NAME_LENGTH} characters. Shorten “${tooLong.slice(0, 30)}…”.`);

  const roster = named(await readRosters(client), className) ?? { name: className, children: [], former: [] };
  const joining = names.filter((name) => !named(roster.children, name));
  const count = roster.children.length + joining.length;
  if (count > MAX_CHILDREN)
    throw new Error(`A class can have up to ${MAX_CHILDREN} children, and this would make ${count}.`);

  const now = Date.now();
  const players = joining.map((name, row) => ({
    name,
    group: roster.name,
    externalId: named(roster.former, name)?.externalId ?? childMark(roster.name, now, row),
  }));
  await unwrap(client.POST("/v1/players/imports", { body: { players } }));
  return roster;
}

export async function changeChild(client: Client, { id }: Child, body: Schemas["PlayerChange"]): Promise<void> {
  await unwrap(client.PATCH("/v1/players/{id}", { params: { path: { id } }, body }));
}

export async function erase(client: Client, children: Child[]): Promise<void> {
  for (const { id } of children) await unwrap(client.DELETE("/v1/players/{id}", { params: { path: { id } } }));
}
