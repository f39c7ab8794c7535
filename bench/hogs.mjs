// Callers that could hold up the others. Each prepares its scene, and returns what it then does.
import { setTimeout } from "node:timers/promises";
import { CROWDS } from "./crowds.mjs";
import { BEAT_THAT, CRAPS, drain, signUp, times, withFullTables, withLongGame, withPlayers } from "./scenes.mjs";
import { head, pipeline, withBody } from "./wire.mjs";

const CAUGHT_UP = { isEnough: (chunk) => chunk.includes("event: game") };
const CSV = { headers: { accept: "text/csv" } };

export const HOGS = {
  async "reads a lobby of 100 full tables 8 times at once, with no token and limit=500"(url) {
    await withFullTables(url, 100);
    return async () => {
      for (let round = 0; round < 10; round++) await times(8, () => drain(url, `${CRAPS}?visibility=public&limit=500`));
    };
  },
  async "opens 40 streams from the start of a game of 4,000 wagers"(url) {
    const hog = await withLongGame(url);
    return () => times(40, () => hog.drain(`${hog.path}/stream`, CAUGHT_UP));
  },
  async "exports that game's ledger 40 times, and its story 40 times"(url) {
    const hog = await withLongGame(url);
    const story = { headers: { accept: "text/plain", "accept-encoding": "gzip" } };
    return () =>
      times(40, () => Promise.all([hog.drain("/v1/accounts/me/entries", CSV), hog.drain(`${hog.path}/events`, story)]));
  },
  async "exports a leaderboard of 4,000 players 40 times"(url) {
    const hog = await withPlayers(url, 4000);
    return () => times(40, () => hog.drain("/v1/leaderboards/craps?scope=managed", CSV));
  },
  async "sends 300 bets to a full table"(url) {
    const { tables, bet } = await withFullTables(url, 1);
    return () => times(300, () => bet(tables[0]));
  },
  async "repeats one of them 300 times, with its key"(url) {
    const { tables, bet } = await withFullTables(url, 1);
    return () => times(300, () => bet(tables[0], { "idempotency-key": "again" }));
  },
  async "bets 5 times at a full table that it follows with 500 streams"(url) {
    const hog = await withFullTables(url, 1);
    const [table] = hog.tables;
    const { version } = await hog.get(table);
    const last = { isEnough: (chunk) => chunk.includes(`id: ${version + 5}\n`) };
    return async () => {
      const following = times(500, () => hog.drain(`${table}/stream?after=${version}`, last));
      await setTimeout(8000);
      for (let count = 0; count < 5; count++) await hog.bet(table);
      await following;
    };
  },
  async "pipelines 5,000 wagers on one connection"(url) {
    const hog = await signUp(url);
    const line = `POST ${CRAPS}/${(await hog.post(CRAPS)).id}/wagers`;
    return () => pipeline(url, (...more) => withBody(line, hog.token, '{"amount":1}', ...more), 5000);
  },
  "pipelines 2,000 health checks on each of 20 connections": (url) => () =>
    times(20, () => pipeline(url, (...more) => head("GET /healthz", undefined, ...more), 2000)),
  async "starts 200 games at once, each with 40 new players"(url) {
    const hog = await signUp(url);
    const players = Array.from({ length: 40 }, (_, index) => ({ name: `Pupil ${index}` }));
    return () => times(200, () => hog.post(BEAT_THAT, { players }));
  },
  async "sends 100 bodies at once, each with 20,000 invalid bets"(url) {
    const hog = await signUp(url);
    const path = `${CRAPS}/${(await hog.post(CRAPS)).id}/bets`;
    const body = { bets: Array.from({ length: 20_000 }, () => ({})) };
    return () => times(100, () => hog.drain(path, { method: "POST", body, status: 400 }));
  },
  "asks 100 times at once for the OpenAPI document, the bet types and the odds of 10 dice": (url) => () =>
    times(100, (index) =>
      Promise.all(
        [
          "/openapi.json",
          `/v1/craps/bet-types?odds=${index + 1}`,
          "/v1/beat-that/odds?dice=10&sides=10&goal=closest&target=5555555555&toBeat=5555000000",
        ].map((path) => drain(url, path)),
      ),
    ),
  async "sends 40 rosters at once that rename and regroup 500 players, and 40 of 300,000 invalid ones"(url) {
    const hog = await signUp(url);
    const send = (players, status) => hog.drain("/v1/players/imports", { method: "POST", body: { players }, status });
    const roster = (name) => Array.from({ length: 500 }, (_, id) => ({ name, group: name, externalId: String(id) }));
    const invalid = Array.from({ length: 300_000 }, () => ({}));
    return () => times(40, (index) => Promise.all([send(roster(`Pupil ${index}`)), send(invalid, 400)]));
  },
  async "makes 20 wagers that it follows with 500 streams of all its games"(url) {
    const hog = await signUp(url);
    const path = `${CRAPS}/${(await hog.post(CRAPS)).id}`;
    return async () => {
      const following = times(500, () => hog.drain("/v1/stream", { isEnough: (chunk) => chunk.includes('"ended"') }));
      await setTimeout(3000);
      await times(20, () => hog.post(`${path}/wagers`, { amount: 1 }));
      await Promise.all([hog.post(`${path}/end`), following]);
    };
  },
  async "asks 200 times at once for the last rank of its 50,000 players"(url) {
    const hog = await signUp(url);
    const players = Array.from({ length: 500 }, () => ({ name: "Pupil" }));
    const [{ data }] = await times(100, () => hog.post("/v1/players/imports", { players }));
    const playerId = data[0].id;
    const { id } = await hog.post(CRAPS, { players: [{ playerId }] });
    // Every hop bet at once loses whatever the dice show.
    const bets = [1, 2, 3, 4, 5, 6].flatMap((high) =>
      Array.from({ length: high }, (_, low) => ({
        type: "hop",
        faces: [low + 1, high],
        amount: low + 1 === high ? 1 : 2,
      })),
    );
    await hog.post(`${CRAPS}/${id}/rolls`, { bets });
    return () => times(200, () => hog.drain(`/v1/leaderboards/craps?scope=managed&playerId=${playerId}`));
  },
  async "erases itself and its 50,000 players"(url) {
    const hog = await withPlayers(url, 50_000);
    return () => hog.drain("/v1/players/me", { method: "DELETE" });
  },
  async "erases itself and 480 players who played in each of 100 seasons"(url) {
    const hog = await signUp(url);
    const players = Array.from({ length: 40 }, () => ({ name: "Pupil" }));
    const games = await times(12, () => hog.post(BEAT_THAT, { players, rules: { rounds: 100 } }));
    for (let lesson = 0; lesson < 100; lesson++) {
      await hog.post("/v1/seasons", { name: "Lesson" });
      await Promise.all(games.map(({ id }) => hog.post(`${BEAT_THAT}/${id}/rounds`)));
    }
    return () => hog.drain("/v1/players/me", { method: "DELETE" });
  },
  ...CROWDS,
};
