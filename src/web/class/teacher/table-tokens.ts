// The server shows a token only once. This tab keeps those that it made, so that a reload shows the same codes.
import { type Client, unwrap } from "../../../client/index.js";
import { readTokens, type Table } from "../lessons.js";

export const TOKEN_HOURS = 3;

export interface TableToken {
  token: string;
  expiresAt: string | null;
}

const keyOf = (tokenId: string): string => `dicehall.tableCode.${tokenId}`;

async function makeToken(client: Client, { id: gameId, name }: Table): Promise<TableToken> {
  const body = { gameId, name, expiresIn: TOKEN_HOURS * 3600 };
  const made = await unwrap(client.POST("/v1/players/{id}/tokens", { params: { path: { id: "me" } }, body }));
  sessionStorage.setItem(keyOf(made.id), made.token);
  return made;
}

async function findOrMake(client: Client, tables: Table[]): Promise<Map<string, TableToken>> {
  const tokens = new Map<string, TableToken>();
  // The server lists only those that still work, so one that has expired is replaced.
  for (const { id, gameId, expiresAt } of await readTokens(client)) {
    const token = sessionStorage.getItem(keyOf(id));
    if (token !== null && gameId !== null) tokens.set(gameId, { token, expiresAt });
  }
  for (const table of tables) if (!tokens.has(table.id)) tokens.set(table.id, await makeToken(client, table));
  return tokens;
}

let latest: Promise<unknown> = Promise.resolve();

/** By table id. Calls take turns, because two at once would each make a token. */
export function tokensFor(client: Client, tables: Table[]): Promise<Map<string, TableToken>> {
  const tokens = latest.then(() => findOrMake(client, tables));
  latest = tokens.catch(() => undefined);
  return tokens;
}
