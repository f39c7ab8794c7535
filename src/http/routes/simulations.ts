import { availableParallelism } from "node:os";
import { z } from "zod";
import { partyOf } from "../../hall/core/callers.js";
import { Cursor } from "../../hall/core/pagination.js";
import { BetAmount } from "../../rules/craps/requests.js";
import { planOf } from "../../simulation/plan.js";
import { SimulationQueue } from "../../simulation/queue.js";
import { SimulationRequest, sizeOf } from "../../simulation/request.js";
import { Report } from "../../simulation/results/report.js";
import { DEFAULT_UNIT, Preset, PresetName, presetOf } from "../../simulation/strategies/presets.js";
import { sendDownload } from "../answers/chunks.js";
import { type Api, type RequestContext, SENT } from "../operations/api.js";
import { pageOf, PAGING } from "../views/fields.js";

const MAX_ROLLS = 10_000_000;
const ROLLS_PER_CHUNK = 200;
/** About the size of the longest. */
const LONG_TRACE_BYTES = 5_000_000;

function isSmallEnough(request: SimulationRequest): boolean {
  const { sessions, rolls } = sizeOf(request);
  return sessions * rolls <= MAX_ROLLS;
}

const Simulation = SimulationRequest.refine(isSmallEnough, {
  path: ["sessions"],
  error: `sessions × rolls is at most ${MAX_ROLLS}. The command dicehall simulate has no such limit`,
}).meta({ id: "Simulation" });

const PRESETS = new Cursor("strategies", PresetName);

/** A long trace would hold up the server if it were written in one piece. */
async function* inChunks({ trace = [], ...rest }: Report, context: RequestContext): AsyncGenerator<string> {
  yield `${JSON.stringify(rest).slice(0, -1)},"trace":[`;
  for (let first = 0; first < trace.length; first += ROLLS_PER_CHUNK) {
    const rolls = await context.inTurn(() => JSON.stringify(trace.slice(first, first + ROLLS_PER_CHUNK)).slice(1, -1));
    yield first === 0 ? rolls : `,${rolls}`;
  }
  yield "]}";
}

export function simulationRoutes(api: Api, tag: string): void {
  // One core is left for play.
  const queue = new SimulationQueue(Math.max(1, availableParallelism() - 1));
  api.app.addHook("preClose", () => queue.close());

  api.add(
    {
      method: "POST",
      path: "/v1/craps/simulations",
      id: "simulateCraps",
      tag,
      summary: "Simulate a strategy",
      description: `Plays many sessions by the rules of real games, with seeded dice, and stores nothing. sessions × rolls is at most ${MAX_ROLLS}.`,
      idempotent: false,
      input: { body: Simulation },
      examples: {
        "A preset": { strategy: { preset: "passWithOdds", unit: 10 }, bankroll: 1000, sessions: 1000, rolls: 100 },
        "Your own bets": {
          strategy: {
            bets: [
              { type: "pass", amount: 10 },
              { type: "passOdds", multiple: 2 },
              { type: "place", number: 6, amount: 12, when: { point: "on" }, afterWin: "press", maxAmount: 48 },
            ],
          },
          bankroll: 500,
          sessions: 1000,
          rolls: 200,
          stopWin: 250,
          seed: 1,
        },
        "Your own dice": {
          strategy: { preset: "pressAndRegress" },
          dice: [
            [2, 2],
            [3, 3],
            [5, 1],
            [4, 3],
          ],
        },
      },
      answers: "What came of it.",
      answer: Report,
      problems: ["limit-exceeded"],
    },
    async ({ body }, context) => {
      const { caller, reply } = context;
      const clientGone = new AbortController();
      if (reply.raw.destroyed) clientGone.abort();
      reply.raw.once("close", () => clientGone.abort());
      // By household, or a player could take every place with the tokens of players that it manages.
      const owner = partyOf(caller).household;
      try {
        const answer = await queue.run(owner, planOf(body), clientGone.signal);
        if ((answer.trace?.length ?? 0) <= ROLLS_PER_CHUNK) return { answer };
        context.hold(LONG_TRACE_BYTES);
        await sendDownload(reply, { "content-type": "application/json; charset=utf-8" }, () =>
          inChunks(answer, context),
        );
        return SENT;
      } catch (error) {
        if (!clientGone.signal.aborted) throw error;
        reply.hijack();
        return SENT;
      }
    },
  );

  api.add(
    {
      method: "GET",
      path: "/v1/craps/strategies",
      id: "listStrategies",
      tag,
      summary: "List the preset strategies",
      input: { query: z.strictObject({ unit: BetAmount.default(DEFAULT_UNIT).describe("The stake."), ...PAGING }) },
      answers: "Each preset written out. Send one as a simulation's `strategy`, as it is or changed.",
      answer: pageOf(Preset, "PresetPage"),
    },
    async ({ query }) => ({
      answer: await PRESETS.page(
        query,
        async ({ after }) => {
          const names = PresetName.options;
          return names.slice(after ? names.indexOf(after) + 1 : 0).map((name) => presetOf(name, query.unit));
        },
        ({ name }) => name,
      ),
    }),
  );
}
