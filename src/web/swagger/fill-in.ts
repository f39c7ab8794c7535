// Fills the forms in from the latest game, so that their examples run with nothing pasted.
import type { Game } from "./answers.js";
import { documentOf, type PathMethod, type System } from "./system.js";

/** Each change redraws the whole page, so a value is filled in only when it is new. */
const filledIn = new Map<string, string>();

function setPathParameter(system: System, prefix: string, name: string, value: string): void {
  if (filledIn.get(prefix + name) === value) return;
  filledIn.set(prefix + name, value);
  for (const [path, methods] of Object.entries(documentOf(system).paths)) {
    if (!path.startsWith(prefix) || !path.includes(`{${name}}`)) continue;
    for (const method of Object.keys(methods)) system.specActions.changeParam([path, method], name, "path", value);
  }
}

function setBody(system: System, pathMethod: PathMethod, body: object): void {
  system.oas3Actions.setRequestBodyValue({ pathMethod, value: JSON.stringify(body, null, 2) });
  system.oas3Actions.setRetainRequestBodyValueFlag({ pathMethod, value: true });
}

/** Another player could not see these games. The invite code stays, because it is meant for another player. */
export function clearGameIds(system: System): void {
  for (const name of ["id", "betId"])
    for (const type of ["beat-that", "craps"]) setPathParameter(system, `/v1/${type}/games/`, name, "");
}

/** For a season or an account that has just been made. */
export function fillInCreated(system: System, collection: string, id: string): void {
  if (collection === "/v1/seasons") setPathParameter(system, "/v1/seasons/", "id", id);
  if (collection === "/v1/accounts")
    setBody(system, ["/v1/accounts/{id}/transfers", "post"], { toAccountId: id, amount: 25, note: "A gift" });
}

export function fillInFrom(system: System, game: Game): void {
  const games = `/v1/${game.type}/games/`;
  setPathParameter(system, games, "id", game.id);
  if (game.inviteCode !== null) setPathParameter(system, "/v1/invites/", "code", game.inviteCode);

  if (game.type === "craps") {
    const removable = game.bets.filter((bet) => bet.removable);
    const bet = removable.findLast(({ callable }) => callable) ?? removable.at(-1);
    if (bet) setPathParameter(system, games, "betId", bet.id);
  } else if (game.round?.turn?.awaiting === "arrangement") {
    setBody(system, [`${games}{id}/arrangements`, "post"], { number: Number(game.round.turns.at(-1)?.dice.join("")) });
  }
}
