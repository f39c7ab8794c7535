// What a game's file of routes is written with.
import { z } from "zod";
import type { Caller } from "../../../hall/core/callers.js";
import { Id } from "../../../hall/core/ids.js";
import type { NamedGame, Outcome } from "../../../hall/core/updates.js";
import type { Written } from "../../../hall/core/writes.js";
import { sitsAtTable } from "../../../hall/games/access.js";
import { act, type ActionRequest, type ActionSteps } from "../../../hall/games/actions.js";
import type { Action } from "../../../rules/action.js";
import type { GameEvent } from "../../../rules/events.js";
import type { GameType } from "../../../rules/game-type.js";
import type { Play } from "../../../rules/game.js";
import type { RefusalCode } from "../../../rules/refusal.js";
import type { Api, RequestContext, Result } from "../../operations/api.js";
import type { InputShape, Operation } from "../../operations/operation.js";
import { Account, accountView } from "../../views/accounts.js";
import { type EventSchema, eventSchema, eventViews, gameSchema, gameView } from "../../views/games.js";
import { storyOf } from "../../views/story.js";

/** The fields that every action takes: in its body, or for DELETE in its query. */
export const ActionFields = z.strictObject({
  playerId: Id.optional().describe("Who to act for: you, or a player that you manage."),
  ifVersion: z.int().min(0).optional().describe("Refuses the action unless the game is at this version."),
  clientSeed: z
    .string()
    .regex(/^[\w-]{1,64}$/u, "Expected 1 to 64 letters, digits, - or _")
    .optional()
    .describe("Your share of the next draw's randomness. Send a fresh one with each roll."),
});
export type ActionFields = z.infer<typeof ActionFields>;

export interface GameDescription<P extends Play, E extends GameEvent> extends Omit<HostedGame, "addRoutes"> {
  type: GameType<P, E>;
  rules: z.ZodType<P["rules"], object>;
  /** `ActionFields`, with any that this game adds to every action, and the check that they ask for. */
  actionFields: typeof ActionFields;
  checkAction?: (action: Action<P, E>, fields: ActionFields) => void;
  createExamples: Record<string, unknown>;
}

export interface HostedGame {
  type: GameType;
  /** As it is written in the names of schemas and operations. */
  name: string;
  /** Its heading in Swagger UI, and the line under it. */
  tag: string;
  about: string;
  /** The game's own fields, as `type.view` makes them. */
  view: z.ZodObject<{ rules: z.ZodType<object, object> }>;
  events: readonly EventSchema[];
  addRoutes(api: Api): void;
}

type ActionOperation<Shape extends InputShape> = Omit<Operation<Shape>, "tag" | "answer" | "answers">;
type ActionAnswer = z.ZodObject<{
  game: z.ZodType<object, object>;
  events: z.ZodArray<z.ZodType<object, object>>;
  account: z.ZodNullable<typeof Account>;
}>;

const ACTION_PROBLEMS: RefusalCode[] = ["forbidden", "game-ended", "stale-version"];

export class GameApi<P extends Play = Play, E extends GameEvent = GameEvent> {
  readonly type: GameType<P, E>;
  /** The path of its collection of games. */
  readonly path: string;
  readonly game: z.ZodType<object, object>;
  readonly event: z.ZodType<object, object>;
  readonly answer: ActionAnswer;

  constructor(
    readonly api: Api,
    readonly description: GameDescription<P, E>,
  ) {
    const { type, name, view, events } = description;
    this.type = type;
    this.path = `/v1/${type.id}/games`;
    this.game = gameSchema(type, view, name);
    this.event = eventSchema(events, name);
    this.answer = z
      .object({
        game: this.game,
        events: z.array(this.event),
        account: Account.nullable().describe("The acting seat's account."),
      })
      .meta({ id: `${name}Action` });
  }

  /** Completes the declaration of an action, whose `path` follows the game's own. */
  action<Shape extends InputShape>(operation: ActionOperation<Shape>): Operation<Shape, ActionAnswer> {
    return {
      ...operation,
      path: `${this.path}/{id}${operation.path}`,
      tag: this.description.tag,
      answers:
        "The game after the action, the events that it made, and the acting seat's account. With `Accept: text/plain`, its story.",
      answer: this.answer,
      offers: "text/plain",
      problems: [...ACTION_PROBLEMS, ...(operation.problems ?? [])],
    };
  }

  requestOf(
    { caller, retry }: RequestContext,
    gameId: string,
    { playerId, ifVersion, clientSeed }: ActionFields,
  ): ActionRequest {
    return { caller, retry, gameId, playerId, ifVersion, clientSeed };
  }

  decide(
    context: RequestContext,
    gameId: string,
    fields: ActionFields,
    decide: (action: Action<P, E>) => void,
    admit?: ActionSteps<P, E>["admit"],
  ): Promise<Written<Outcome<P>>> {
    return act(this.api.hall, this.type, this.requestOf(context, gameId, fields), {
      admit,
      decide: (action) => {
        this.description.checkAction?.(action, fields);
        decide(action);
      },
    });
  }

  /** Decides an action, and shows its outcome. */
  async act(
    context: RequestContext,
    gameId: string,
    fields: ActionFields,
    decide: (action: Action<P, E>) => void,
  ): Promise<Result<z.input<ActionAnswer>>> {
    return this.show(context.caller, await this.decide(context, gameId, fields, decide));
  }

  show(caller: Caller, { answer: outcome, replayed }: Written<Outcome>): Result<z.input<ActionAnswer>> {
    const { account } = outcome;
    return {
      replayed,
      text: () => storyOf(this.type, outcome),
      answer: {
        game: this.view(caller, outcome),
        events: eventViews(this.type, outcome),
        account: account && accountView(account),
      },
    };
  }

  view(caller: Caller, named: NamedGame): object {
    return gameView(this.type, named, sitsAtTable(caller, named.game));
  }
}
