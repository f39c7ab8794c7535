import { BEAT_THAT } from "./routes/beat-that.js";
import { CRAPS } from "./routes/craps.js";
import type { HostedGame } from "./routes/games/game-api.js";

/** The games that this server hosts. */
export const GAMES: readonly HostedGame[] = [BEAT_THAT, CRAPS];
