// The mistakes that any operation can meet, tried on each one in the document, so that its examples are its own.
import { OPERATOR_KEY } from "./recorder.mjs";

const USED_KEY = { "idempotency-key": "used" };

async function operationsOf(send) {
  const { paths } = await send(undefined, "GET /openapi.json");
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { requestBody, security }]) => ({
      method: method.toUpperCase(),
      path,
      needsToken: security.every((scheme) => "bearer" in scheme),
      bodies: Object.values(requestBody?.content["application/json"].examples ?? [{}]).map(({ value }) => value),
    })),
  );
}

/** A new player and game for each operation, so that an attempt which succeeds disturbs no other. */
async function sceneFor(send, { method, path, bodies: [body] }) {
  const { token } = await send(undefined, "POST /v1/players", { name: "Ana" });
  const games = /^.*\/games(?=\/)/u.exec(path)?.[0];
  const game = await send(token, `POST ${games ?? "/v1/craps/games"}`, {}, USED_KEY);
  const ids = {
    "{id}": games ? game.id : "me",
    "{playerId}": "me",
    "{betId}": "bet_1",
    "{tokenId}": "current",
    "{code}": game.inviteCode,
  };
  const request = `${method} ${path.replaceAll(/\{\w+\}/gu, (name) => ids[name])}`;
  return {
    token,
    request,
    gameId: game.id,
    gamePath: games && `${games}/${game.id}`,
    /** Sends the first example, with these fields added to its body, or else to its query. */
    attempt: (as, fields = {}) =>
      body ? send(as, request, { ...body, ...fields }) : send(as, `${request}?${new URLSearchParams(fields)}`),
  };
}

async function makeMistakes(send, operation) {
  const { method, path, needsToken, bodies } = operation;
  const { token, request, gameId, gamePath, attempt } = await sceneFor(send, operation);
  await attempt(token, { colour: "red" });
  await attempt(needsToken ? undefined : "dh_mistyped");
  if (path.includes("{")) await send(token, `${method} ${path.replaceAll(/\{\w+\}/gu, "unknown")}`, bodies[0]);
  // A stream that is let in would never end.
  if (path.endsWith("/stream")) return;
  await attempt(token, { playerId: "plr_unknown" });
  await attempt(token, { ifVersion: 1 });
  await attempt((await send(token, "POST /v1/players/me/tokens", { gameId })).token);
  await attempt(OPERATOR_KEY);
  if (method === "GET") return;

  await send(token, request, { note: "x".repeat(1_100_000) });
  await send(token, request, "colour=red", { "content-type": "application/x-www-form-urlencoded" });
  for (const body of bodies) await send(token, request, body, USED_KEY);
  if (!gamePath) return;
  await send(token, `POST ${gamePath}/end`);
  await attempt(token);
}

export async function recordCommonMistakes(send, { store }) {
  const operations = await operationsOf(send);
  const scenes = [];
  for (const operation of operations) {
    await makeMistakes(send, operation);
    scenes.push(await sceneFor(send, operation));
  }

  await store.queue.submit({}, async (batch) =>
    (await batch.forWriting()).prisma.game.updateMany({ data: { state: "" } }),
  );
  for (const { token, gamePath, attempt } of scenes) if (gamePath) await attempt(token);
  await store.queue.close();
  for (const { token, request, attempt } of scenes) if (!request.endsWith("/stream")) await attempt(token);
}

/** For a server with a low RATE_LIMIT, whose clock stands still. */
export async function recordRateLimits(send, limit) {
  const { token } = await send(undefined, "POST /v1/players", { name: "Ana" });
  for (let count = 0; count < limit; count++) await send(token, "GET /v1/players/me");
  for (const { method, path } of await operationsOf(send))
    await send(token, `${method} ${path.replaceAll(/\{\w+\}/gu, "me")}`);
}
