// Keeps Swagger UI's token in step with the one that this browser has saved.
import { type Client, createClient, type Schemas } from "../../client/index.js";
import { earlierTokens, forgetAllTokens, forgetToken, savedToken, saveToken } from "../saved-players.js";
import { clearGameIds, fillInFrom } from "./fill-in.js";
import { documentOf, type System } from "./system.js";

export interface SignedIn {
  player: Schemas["Player"];
  token: string;
}

export class SignIn {
  current: SignedIn | undefined;
  /** Called after each change. */
  onChange: (() => void) | undefined;

  /** Whose games are filled in. */
  private filledInFor: string | undefined;

  constructor(private readonly system: () => System) {}

  /** At the start, and when another tab has signed in or out. */
  async resume(): Promise<void> {
    const token = savedToken();
    if (token === this.current?.token) return;
    const found = token === null ? undefined : await this.lookUp(token);
    if (found) this.use(found.token);
    else this.stopUsing();
  }

  /** As if it had been typed into the Authorize dialog, which leads to `authorized`. */
  use(token: string): void {
    const schema = documentOf(this.system()).components.securitySchemes.bearer;
    this.system().authActions.authorize({ bearer: { name: "bearer", schema, value: token } });
  }

  /** Only a player's own token is saved: the operator's key and a game token last until the page is closed. */
  async authorized(token: string): Promise<void> {
    const found = await this.lookUp(token);
    if (found) saveToken(token);
    this.show(found);
    if (!found) return;
    if ((this.filledInFor ?? found.player.id) !== found.player.id) clearGameIds(this.system());
    this.filledInFor = found.player.id;
    const client = this.clientFor(token);
    const params = { query: { status: "open", limit: 1 } } as const;
    const lists = await Promise.all([
      client.GET("/v1/beat-that/games", { params }),
      client.GET("/v1/craps/games", { params }),
    ]);
    for (const { data } of lists) for (const game of data?.data ?? []) fillInFrom(this.system(), game);
  }

  loggedOut(): void {
    if (this.current) forgetAllTokens();
    this.show(undefined);
  }

  /** For a token that the server no longer knows, which would make even a sign-up fail. */
  expire(): void {
    if (this.current) forgetToken();
    this.stopUsing();
  }

  async earlierPlayers(): Promise<SignedIn[]> {
    return (await Promise.all(earlierTokens().map((token) => this.lookUp(token)))).flatMap((found) => found ?? []);
  }

  private stopUsing(): void {
    this.show(undefined);
    const { authSelectors, authActions } = this.system();
    if (authSelectors.authorized().toJS().bearer) authActions.logout(["bearer"]);
  }

  private show(current: SignedIn | undefined): void {
    this.current = current;
    this.onChange?.();
  }

  private clientFor(token: string): Client {
    return createClient({
      baseUrl: new URL(documentOf(this.system()).servers[0]?.url ?? "/", location.href).href,
      token,
    });
  }

  private async lookUp(token: string): Promise<SignedIn | undefined> {
    const { data: player } = await this.clientFor(token).GET("/v1/players/{id}", { params: { path: { id: "me" } } });
    return player && { player, token };
  }
}
