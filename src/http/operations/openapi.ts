// The OpenAPI document, made from the operations and their zod schemas.
import { z } from "zod";
import type {
  ZodOpenApiObject,
  ZodOpenApiOperationObject,
  ZodOpenApiPathsObject,
  ZodOpenApiRequestBodyObject,
  ZodOpenApiResponsesObject,
} from "zod-openapi";
import { REFUSAL_CODES, type RefusalCode } from "../../rules/refusal.js";
import { Problem, PROBLEM_TYPE, STATUS_OF } from "../answers/problems.js";
import { VERSION } from "../plugins/version.js";
import { type Operation, takesKey } from "./api.js";

const GUIDE = `Two dice games over HTTP. The server rolls the dice, keeps the points and play coins, and lets you check every roll.

### Play in four calls
Open each one and press **Execute**. This page keeps your token and fills in your game's id.

1. [Sign up](#/Players/createPlayer): \`POST /v1/players\`
2. [Start Beat That](#/Beat%20That/createBeatThatGame), or [open a craps table](#/Craps/createCrapsGame)
3. [Play a round](#/Beat%20That/playRound), or [make a wager](#/Craps/wager), as often as you like
4. [See your points and winnings](#/Players/getPlayer): \`GET /v1/players/me\`

Or play at the [web table](/).`;

const TAGS = {
  Players: "Sign up, manage other players, and hand out tokens.",
  "Beat That": "Roll the dice and make the highest or lowest number.",
  Craps: "The classic game in one call, or the whole table roll by roll.",
  Accounts: "Play coins, and the ledger of every change.",
  Invites: "Find a game from its code.",
  Server: "For whoever runs it.",
};

const KeyHeader = z.object({
  "Idempotency-Key": z
    .string()
    .optional()
    .describe("Up to 255 characters. For 24 hours, a repeat gets the first answer and changes nothing."),
});
const ResumeHeader = z.object({
  "Last-Event-ID": z.string().optional().describe("The last seq received. It overrides `after`."),
});

function problemsOf(operation: Operation): RefusalCode[] {
  const codes = new Set<RefusalCode>(["invalid-request", "internal", ...(operation.problems ?? [])]);
  const add = (applies: boolean, ...more: RefusalCode[]): void => {
    if (applies) for (const code of more) codes.add(code);
  };
  add(operation.token !== "ignored", "unauthenticated", "rate-limited", "unavailable");
  add(operation.token !== "ignored" && !operation.takesGameToken, "forbidden");
  add(operation.input.params !== undefined, "not-found");
  add(operation.method !== "GET", "too-large", "unsupported-media-type");
  add(takesKey(operation), "idempotency-key-reused");
  return REFUSAL_CODES.filter((code) => codes.has(code));
}

function responsesOf(operation: Operation): ZodOpenApiResponsesObject {
  const { status = 200, answers: description, answer, sends } = operation;
  const json = { "application/json": { schema: answer } };
  const text = sends && { [sends]: { schema: z.string() } };
  const headers = z.object({
    ...(status === 201 && { Location: z.string().describe("Where it can be read.") }),
    ...(takesKey(operation) && {
      "Idempotent-Replayed": z.literal("true").optional().describe("This is a stored answer."),
    }),
  });
  const content = sends === "text/csv" ? { ...json, ...text } : (text ?? json);
  const responses: ZodOpenApiResponsesObject = {
    [status]: {
      description,
      ...(Object.keys(headers.shape).length > 0 && { headers }),
      ...(status !== 204 && { content }),
    },
    ...(sends === "text/event-stream" && { 204: { description: "The game has ended, and nothing is left to send." } }),
  };

  const problems = problemsOf(operation);
  for (const problemStatus of new Set(problems.map((code) => STATUS_OF[code]))) {
    const codes = problems.filter((code) => STATUS_OF[code] === problemStatus).map((code) => `\`${code}\``);
    Object.assign(responses, {
      [problemStatus]: { description: codes.join(", "), content: { [PROBLEM_TYPE]: { schema: Problem } } },
    });
  }
  return responses;
}

function requestBodyOf({ input: { body }, examples = {} }: Operation): ZodOpenApiRequestBodyObject | undefined {
  if (!body) return undefined;
  const named = Object.entries(examples).map(
    ([summary, value], index) => [`example${index + 1}`, { summary, value }] as const,
  );
  return {
    required: !body.safeParse({}).success,
    content: { "application/json": { schema: body, examples: Object.fromEntries(named) } },
  };
}

function describe(operation: Operation): ZodOpenApiOperationObject {
  const { id, tag, summary, description, token, input, sends } = operation;
  const header = takesKey(operation) ? KeyHeader : sends === "text/event-stream" ? ResumeHeader : undefined;
  return {
    operationId: id,
    tags: [tag],
    summary,
    description,
    security: token === "ignored" ? [] : [{ bearer: [] }, ...(token === "optional" ? [{}] : [])],
    requestParams: {
      ...(input.params && { path: input.params }),
      ...(input.query && { query: input.query }),
      ...(header && { header }),
    },
    requestBody: requestBodyOf(operation),
    responses: responsesOf(operation),
  };
}

export function describeApi(operations: readonly Operation[]): ZodOpenApiObject {
  const paths: ZodOpenApiPathsObject = {};
  for (const operation of operations)
    paths[operation.path] = { ...paths[operation.path], [operation.method.toLowerCase()]: describe(operation) };
  return {
    openapi: "3.1.0",
    info: { title: "Dicehall", version: VERSION, description: GUIDE, license: { name: "MIT", identifier: "MIT" } },
    servers: [{ url: "/", description: "This server" }],
    tags: Object.entries(TAGS).map(([name, description]) => ({ name, description })),
    paths,
    components: {
      securitySchemes: {
        bearer: { type: "http", scheme: "bearer", description: "A player's token, or the operator's key." },
      },
    },
  };
}
