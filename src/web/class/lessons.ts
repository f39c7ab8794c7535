// A lesson is a season of the class's group, with a game for each table. It runs for as long as its season is open.
import { type Client, eachItem, type Schemas, unwrap } from "../../client/index.js";
import { allOf } from "../requests/connect.js";
import { isRefusal } from "../requests/reasons.js";
import { lessonOf } from "./marks.js";
import { everyoneIn, type Roster } from "./roster.js";

export type Lesson = Schemas["Season"];
export type Table = Schemas["BeatThatGame"];

const MAX_LESSONS = 200;

/** The newest first, without those of a deleted class that had the same name. */
export async function readLessons(client: Client, roster: Roster): Promise<Lesson[]> {
  const query = { group: roster.name, limit: MAX_LESSONS };
  const { data } = await unwrap(client.GET("/v1/seasons", { params: { query } }));
  return data.filter(({ startedAt }) => everyoneIn(roster).some(({ createdAt }) => createdAt <= startedAt));
}

export async function readTables(client: Client, lesson: Lesson): Promise<Table[]> {
  const tables: Table[] = [];
  const newestFirst = eachItem((cursor) => client.GET("/v1/beat-that/games", { params: { query: { cursor } } }));
  for await (const game of newestFirst) {
    if (game.createdAt < lesson.startedAt) break;
    if (lessonOf(game) === lesson.id) tables.push(game);
  }
  return tables.toSorted((one, other) =>
    (one.externalId ?? "").localeCompare(other.externalId ?? "", "en", { numeric: true }),
  );
}

export const isOpen = ({ status }: Table): boolean => status === "open";

export const childrenAt = ({ seats }: Table): Table["seats"] =>
  seats.filter(({ playerId, status }) => status === "seated" && playerId !== "computer");

export const tableOf = (tables: Table[], childId: string): Table | undefined =>
  tables.find((table) => isOpen(table) && childrenAt(table).some(({ playerId }) => playerId === childId));

/** For a promise's `catch`, where these refusals mean that another tab or an earlier try has done the work. */
export function doneIf(...codes: Schemas["ProblemCode"][]): (error: unknown) => undefined {
  return (error) => {
    if (!isRefusal(error, ...codes)) throw error;
    return undefined;
  };
}

/** Without `toId`, the child stops playing. */
export async function moveChild(client: Client, tables: Table[], playerId: string, toId?: string): Promise<void> {
  const from = tableOf(tables, playerId);
  if (from?.id === toId) return;
  if (toId !== undefined)
    await unwrap(client.POST("/v1/beat-that/games/{id}/seats", { params: { path: { id: toId } }, body: { playerId } }));
  if (from) {
    const params = { path: { id: from.id, playerId } };
    await unwrap(client.DELETE("/v1/beat-that/games/{id}/seats/{playerId}", { params }));
  }
}

export function readTokens(client: Client): Promise<Schemas["TokenInfo"][]> {
  const path = { id: "me" };
  return allOf((cursor) => client.GET("/v1/players/{id}/tokens", { params: { path, query: { cursor, limit: 500 } } }));
}

/** The season ends last, so a lesson that was cut off while ending still runs, and can be ended again. */
export async function endLesson(client: Client, lesson: Lesson): Promise<void> {
  const tables = await readTables(client, lesson);
  const endTable = ({ id }: Table): Promise<unknown> =>
    unwrap(client.POST("/v1/beat-that/games/{id}/end", { params: { path: { id } } })).catch(doneIf("game-ended"));
  await Promise.all(tables.filter(isOpen).map(endTable));

  const revoke = ({ id: tokenId }: Schemas["TokenInfo"]): Promise<unknown> =>
    unwrap(client.DELETE("/v1/players/{id}/tokens/{tokenId}", { params: { path: { id: "me", tokenId } } })).catch(
      doneIf("not-found"),
    );
  const tokens = await readTokens(client);
  await Promise.all(tokens.filter(({ gameId }) => tables.some(({ id }) => id === gameId)).map(revoke));

  await unwrap(client.POST("/v1/seasons/{id}/end", { params: { path: { id: lesson.id } } }));
}
