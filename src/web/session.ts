// Who is playing in this browser, and the client that acts for them. Every tab follows the saved token.
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { type Client, type Schemas, unwrap } from "../client/index.js";
import { classOf } from "./class/marks.js";
import { allOf, connect } from "./requests/connect.js";
import { type Loaded, useLoaded } from "./requests/loading.js";
import { explained, isRefusal } from "./requests/reasons.js";
import { earlierTokens, forgetAllTokens, savedToken, saveToken, setTokenAside } from "./saved-players.js";
import { storageChanged, useStored } from "./tabs/storage.js";

export interface Session {
  client: Client;
  token: string;
  me: Pick<Schemas["Player"], "id" | "name" | "managerId">;
  /** At a class's table, with a token that can only play its one game. */
  isTablet?: boolean;
}

export function readMe(client: Client): Promise<Schemas["Player"]> {
  return unwrap(client.GET("/v1/players/{id}", { params: { path: { id: "me" } } }));
}

/** Null if the server no longer knows the token. */
async function sessionOf(token: string, onUnknownToken?: () => void): Promise<Session | null> {
  try {
    return { me: await readMe(connect(token)), token, client: connect(token, onUnknownToken) };
  } catch (error) {
    if (isRefusal(error, "unauthenticated")) return null;
    throw error;
  }
}

/** Its value is null while nobody is signed in. */
export function useSavedSession(): Loaded<Session | null> {
  const token = useStored(savedToken);
  const [doubts, setDoubts] = useState(0);
  return useLoaded(
    async () => (token === null ? null : sessionOf(token, () => setDoubts((count) => count + 1))),
    [token, doubts],
  );
}

/** The other players whose tokens this browser keeps. */
export function useEarlierSessions(): Loaded<Session[]> {
  const tokens = useStored(() => earlierTokens().join());
  return useLoaded(
    async () => (await Promise.all(earlierTokens().map((token) => sessionOf(token)))).flatMap((found) => found ?? []),
    [tokens],
  );
}

export function playAs(token: string): void {
  saveToken(token);
  storageChanged();
}

/** It finds the token in whatever was copied with it, such as "Bearer" or quotes. */
export async function signIn(pasted: string): Promise<void> {
  const [token] = /dh_[\w-]+/u.exec(pasted) ?? [];
  if (token === undefined) throw new Error("That is not a player's token. A token starts with dh_.");
  await readMe(connect(token)).catch(
    explained({ forbidden: "That token is for one game only. Sign in with the player's own token." }),
  );
  playAs(token);
}

export async function signUp(name: string): Promise<void> {
  const { token = "" } = await unwrap(connect().POST("/v1/players", { body: { name } }));
  playAs(token);
}

/** Back to the first screen, which offers this player again. */
export function stepAside(): void {
  setTokenAside();
  storageChanged();
  location.assign("#/");
}

export function signOut(): void {
  forgetAllTokens();
  storageChanged();
  location.assign("#/");
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("Nobody is signed in.");
  return session;
}

export async function managedPlayerNamed(session: Session, name: string): Promise<Schemas["Player"] | undefined> {
  return (await managedPlayers(session)).find((player) => player.name.toLowerCase() === name.toLowerCase());
}

/** Without the children of a class, whose results ordinary play must not change. */
export async function managedPlayers({ client }: Session): Promise<Schemas["Player"][]> {
  const players = await allOf((cursor) => client.GET("/v1/players", { params: { query: { cursor, limit: 500 } } }));
  return players.filter((player) => classOf(player) === undefined);
}
