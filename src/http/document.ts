// The parts of the OpenAPI document that come from no route.
import type { Document } from "./plugins/openapi.js";
import type { HostedGame } from "./routes/games/game-api.js";
import { VERSION } from "./version.js";

const guide = (
  basePath: string,
): string => `Two dice games over HTTP. The server rolls the dice, keeps the points and play coins, and lets you check every roll.

### Play in four calls
Open each one and press **Execute**. This page keeps your token and fills in your game's id.

1. [Sign up](#/Players/createPlayer): \`POST /v1/players\`
2. [Start Beat That](#/Beat%20That/createBeatThatGame), or [open a craps table](#/Craps/createCrapsGame)
3. [Play a round](#/Beat%20That/playRound), or [make a wager](#/Craps/wager), as often as you like
4. [See your points and winnings](#/Players/getPlayer): \`GET /v1/players/me\`

Or play at the [web table](${basePath}/).`;

export function documentFor(games: readonly HostedGame[], basePath: string): Document {
  return {
    openapi: "3.1.0",
    info: {
      title: "Dicehall",
      version: VERSION,
      description: guide(basePath),
      license: { name: "MIT", identifier: "MIT" },
    },
    servers: [{ url: basePath || "/", description: "This server" }],
    tags: [
      { name: "Players", description: "Sign up, manage other players, and hand out tokens." },
      ...games.map(({ tag, about }) => ({ name: tag, description: about })),
      { name: "Accounts", description: "Play coins, and the ledger of every change." },
      { name: "Invites", description: "Find a game from its code." },
      { name: "Server", description: "For whoever runs it." },
    ],
    components: {
      securitySchemes: {
        bearer: { type: "http", scheme: "bearer", description: "A player's token, or the operator's key." },
      },
    },
  };
}
