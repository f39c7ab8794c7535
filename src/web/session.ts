// Who is playing in this browser, and the client that acts for them.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Client, createClient, eachItem, ProblemError, type Schemas, unwrap } from "../client/index.js";
import { forgetAllTokens, savedToken, saveToken } from "./saved-players.js";

export const BASE_URL = new URL(".", location.href).href;

export interface Session {
  client: Client;
  token: string;
  me: Schemas["Player"];
}

export async function signIn(token: string): Promise<Session> {
  const client = createClient({ baseUrl: BASE_URL, token });
  const me = await unwrap(client.GET("/v1/players/{id}", { params: { path: { id: "me" } } }));
  saveToken(token);
  return { client, token, me };
}

export async function signUp(name: string): Promise<Session> {
  const { token = "" } = await unwrap(createClient({ baseUrl: BASE_URL }).POST("/v1/players", { body: { name } }));
  return signIn(token);
}

export function signOut(): void {
  forgetAllTokens();
  location.assign(BASE_URL);
}

/** Null if nobody has played here, or the server no longer knows their token. */
export async function resumeSession(): Promise<Session | null> {
  const token = savedToken();
  try {
    return token === null ? null : await signIn(token);
  } catch (error) {
    if (error instanceof ProblemError && error.code === "unauthenticated") return null;
    throw error;
  }
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("Nobody is signed in.");
  return session;
}

async function allOf<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

export function managedPlayers({ client }: Session): Promise<Schemas["Player"][]> {
  return allOf(eachItem((cursor) => client.GET("/v1/players", { params: { query: { cursor, limit: 500 } } })));
}

const hasCoins = ({ balance, inPlay }: Schemas["Account"]): boolean => balance + inPlay > 0;

/** The page plays with the player's newest account that has coins. */
async function currentAccount({ client, me }: Session): Promise<Schemas["Account"] | undefined> {
  const playerId = me.id;
  const accounts = await allOf(
    eachItem((cursor) => client.GET("/v1/accounts", { params: { query: { playerId, cursor } } })),
  );
  return accounts.findLast(hasCoins) ?? accounts.at(-1);
}

/** The account for a new seat. A player who has lost every coin starts afresh. */
export async function accountToPlay(session: Session): Promise<string> {
  const account = await currentAccount(session);
  // An account that opened with 0 coins needs the operator to fund it, so opening another would not help.
  if (account && (hasCoins(account) || account.version <= 1)) return account.id;
  return (await unwrap(session.client.POST("/v1/accounts"))).id;
}
