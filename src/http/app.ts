// All that Dicehall serves over HTTP, as one encapsulated Fastify plugin.
import accepts from "@fastify/accepts";
import type { FastifyInstance } from "fastify";
import type { Hall } from "../hall/core/hall.js";
import { basePathOf } from "./answers/base-path.js";
import { EventStreams } from "./answers/event-streams.js";
import { documentFor } from "./document.js";
import { Api } from "./operations/api.js";
import { authentication } from "./plugins/authentication.js";
import { jsonBodies } from "./plugins/bodies.js";
import { browserHeaders, type BrowserOptions } from "./plugins/browser-headers.js";
import { addressReader } from "./plugins/client-address.js";
import { compression } from "./plugins/compression.js";
import { errors } from "./plugins/errors.js";
import { metrics } from "./plugins/metrics.js";
import { openapi } from "./plugins/openapi.js";
import { pacing } from "./plugins/pacing.js";
import { rateLimits } from "./plugins/rate-limits.js";
import { requestLog } from "./plugins/request-log.js";
import { swaggerUi } from "./plugins/swagger-ui.js";
import { webTable } from "./plugins/web-table.js";
import { accountRoutes } from "./routes/accounts.js";
import type { HostedGame } from "./routes/games/game-api.js";
import { inviteRoutes } from "./routes/invites.js";
import { leaderboardRoutes } from "./routes/leaderboards.js";
import { playerRoutes } from "./routes/players.js";
import { seasonRoutes } from "./routes/seasons.js";
import { serverRoutes } from "./routes/server.js";
import { streamRoutes } from "./routes/stream.js";
import { tokenRoutes } from "./routes/tokens.js";

export interface HttpOptions extends BrowserOptions {
  hall: Hall;
  games: readonly HostedGame[];
  maxStreams: number;
  requestsPerMinute: number;
  trustProxy: boolean | string[];
}

export async function httpApp(app: FastifyInstance, options: HttpOptions): Promise<void> {
  const { hall, games, corsOrigins, requestsPerMinute, trustProxy } = options;
  const addressOf = addressReader(trustProxy);
  const streams = new EventStreams(options.maxStreams);
  app.addHook("preClose", async () => streams.close());

  await app.register(pacing, { hall, addressOf });
  await app.register(metrics, { hall, streams });
  await app.register(rateLimits, { requestsPerMinute, addressOf });
  await app.register(authentication, { hall, addressOf });
  await app.register(requestLog);
  await app.register(browserHeaders, { corsOrigins });
  await app.register(errors);
  await app.register(jsonBodies, { hall });
  await app.register(accepts);
  await app.register(compression);
  await app.register(openapi, { document: documentFor(games, basePathOf(app)), hall });

  const api = new Api(app, hall, streams);
  playerRoutes(api);
  tokenRoutes(api);
  for (const game of games) game.addRoutes(api);
  streamRoutes(api, games);
  accountRoutes(api);
  leaderboardRoutes(api, games);
  seasonRoutes(api);
  inviteRoutes(api, games);
  serverRoutes(api);

  await app.register(swaggerUi);
  await app.register(webTable);
}
