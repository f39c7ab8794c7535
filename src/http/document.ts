// The parts of the OpenAPI document that come from no route.
import type { Document } from "./plugins/openapi.js";
import type { HostedGame } from "./routes/games/game-api.js";
import { VERSION } from "./version.js";

const guide = (
  basePath: string,
): string => `Two dice games over HTTP. The server rolls the dice, keeps the points and play coins, and lets you check every roll.

### Play
Follow each link and press **Execute**. This page keeps your token, also after a reload, and fills in your game's id.

1. [Sign up](#/Players/createPlayer)
2. [Start Beat That](#/Beat%20That/createBeatThatGame) and [play a round](#/Beat%20That/playRound), as often as you like
3. [Open a craps table](#/Craps/createCrapsGame) and [make a wager](#/Craps/wager)
4. [See your points](#/Players/getPlayer), [your balance](#/Accounts/getAccount) and [your ledger](#/Accounts/listEntries)

### Go on to the whole craps table
5. [List what you can bet](#/Craps/listChoices), and [place bets](#/Craps/placeBets)
6. [Change a bet](#/Craps/changeBet), [take it down](#/Craps/removeBet), or [roll the dice](#/Craps/rollCraps)
7. [Simulate a strategy](#/Craps/simulateCraps) over a thousand sessions

### Make your own numbers in Beat That
8. [Switch to arranging by hand](#/Beat%20That/changeBeatThatRules), [roll your turn](#/Beat%20That/rollBeatThat) and [make a number](#/Beat%20That/arrange)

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
      { name: "Players", description: "Sign up, and manage other players." },
      ...games.map(({ tag, about }) => ({ name: tag, description: about })),
      { name: "Accounts", description: "Play coins, and the ledger of every change." },
      { name: "Seasons", description: "A week or a lesson, with leaderboards of its own." },
      { name: "Tokens", description: "Log in on another device, and log out." },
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
