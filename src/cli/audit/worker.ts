// The thread that checks the games of an audit.
import { Verifier } from "../../client/verifier.js";
import { gameChecker } from "../../hall/audit/game-audit.js";
import { HASHES } from "../../hall/games/randomness.js";
import { GAMES } from "../../http/games.js";

export default gameChecker(
  GAMES.map(({ type }) => type),
  () => new Verifier({ hashes: HASHES }),
);
