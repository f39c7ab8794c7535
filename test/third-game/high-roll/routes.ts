import { z } from "zod";
import { ActionFields } from "../../../src/http/routes/games/game-api.js";
import { hostedGame } from "../../../src/http/routes/games/hosted-game.js";
import { IdParams } from "../../../src/http/views/fields.js";
import { SeatView } from "../../../src/rules/seats.js";
import { highRoll, throwDie, Thrown, whoseTurn } from "./rules.js";

export const highRollAs = (type, name) =>
  hostedGame(
    {
      type,
      name,
      tag: name,
      about: "Throw one large die.",
      rules: z.strictObject({ sides: z.literal(20).default(20) }),
      view: z.object({ rules: z.object({ sides: z.int() }), throws: z.int(), seats: z.array(SeatView) }),
      events: [Thrown],
      actionFields: ActionFields,
      createExamples: { Alone: {} },
    },
    (games) =>
      games.api.add(
        games.action({
          method: "POST",
          path: "/throws",
          id: `throw${name}`,
          summary: "Throw the die",
          input: { params: IdParams, body: ActionFields },
          examples: { Throw: {} },
          problems: ["not-your-turn", "insufficient-funds"],
        }),
        ({ params, body }, context) =>
          games.act(context, params.id, body, (action) => {
            action.takeTurn(whoseTurn(action.game));
            throwDie(action);
          }),
      ),
  );

export const HIGH_ROLL = highRollAs(highRoll, "HighRoll");
