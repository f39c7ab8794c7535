import { z } from "zod";
import { arrange, changeRules, playRound, roll } from "../../rules/beat-that/actions.js";
import { beatThat } from "../../rules/beat-that/game-type.js";
import { Odds, oddsToBeat } from "../../rules/beat-that/odds.js";
import { BEAT_THAT_RULE_FIELDS, BeatThatRulesInput, checkTarget, RulesChange } from "../../rules/beat-that/requests.js";
import { BEAT_THAT_EVENT_VIEWS, BeatThatView } from "../../rules/beat-that/view.js";
import { IdParams } from "../views/fields.js";
import { ActionFields } from "./games/game-api.js";
import { hostedGame } from "./games/hosted-game.js";

const tag = "Beat That";
const { dice, sides, goal, target } = BEAT_THAT_RULE_FIELDS;
const Fields = ActionFields.meta({ id: "BeatThatActionFields" });
const DiceNumber = z.int().min(0);
const OddsQuery = z
  .strictObject({
    dice,
    sides,
    goal,
    target: target.unwrap().unwrap().optional().describe("For the goal `closest`."),
    toBeat: DiceNumber.meta({ example: 53 }),
  })
  .superRefine(checkTarget);

export const BEAT_THAT = hostedGame(
  {
    type: beatThat,
    name: "BeatThat",
    tag,
    about: "Roll the dice and make the highest number, the lowest, or the closest to a target.",
    rules: BeatThatRulesInput,
    view: BeatThatView,
    events: BEAT_THAT_EVENT_VIEWS,
    actionFields: Fields,
    createExamples: {
      "You against the computer": { rules: { dice: 2, goal: "highest" } },
      "Two children, arranging by hand": {
        players: [{ name: "Ben" }, { name: "Cleo" }],
        rules: { dice: 3, arrange: "manual", rounds: 5 },
      },
      "Closest to 500 with ten-sided dice, first to 3 points": {
        rules: { dice: 3, sides: 10, goal: "closest", target: 500, points: 3 },
      },
    },
  },
  (games) => {
    const { api } = games;

    api.add(
      games.action({
        method: "POST",
        path: "/rounds",
        id: "playRound",
        summary: "Play a round",
        description:
          "Starts a round if none is open, and rolls every turn that you can act for, until it needs someone else or an arrangement.",
        takesGameToken: true,
        input: { params: IdParams, body: Fields },
        examples: { Play: {} },
        problems: ["too-few-players", "not-your-turn", "arrangement-due"],
      }),
      ({ params, body }, context) => games.act(context, params.id, body, playRound),
    );

    api.add(
      games.action({
        method: "POST",
        path: "/rolls",
        id: "rollBeatThat",
        summary: "Roll for the seat whose turn it is",
        description: "Starts a round if none is open. The computer plays as soon as its turn comes.",
        takesGameToken: true,
        input: { params: IdParams, body: Fields },
        examples: { Roll: {}, "With your own seed": { clientSeed: "my-lucky-seed" } },
        problems: ["too-few-players", "not-your-turn", "arrangement-due"],
      }),
      ({ params, body }, context) => games.act(context, params.id, body, roll),
    );

    api.add(
      games.action({
        method: "POST",
        path: "/arrangements",
        id: "arrange",
        summary: "Make a number from the rolled dice",
        description: "For games with `arrange: manual`. Any order of the dice counts, also a poor one.",
        takesGameToken: true,
        input: { params: IdParams, body: ActionFields.extend({ number: DiceNumber }).meta({ id: "Arrangement" }) },
        examples: { "After rolling 4 and 6": { number: 64 } },
        problems: ["not-your-turn", "nothing-to-arrange", "not-an-arrangement"],
      }),
      ({ params, body }, context) => games.act(context, params.id, body, (action) => arrange(action, body.number)),
    );

    api.add(
      games.action({
        method: "PATCH",
        path: "",
        id: "changeBeatThatRules",
        summary: "Change the rules between rounds, as the host",
        input: {
          params: IdParams,
          body: ActionFields.extend({ rules: RulesChange }).meta({ id: "BeatThatRulesChange" }),
        },
        examples: {
          "Arrange the dice by hand": { rules: { arrange: "manual" } },
          "Play for the lowest number": { rules: { goal: "lowest" } },
        },
        problems: ["round-open"],
      }),
      ({ params, body }, context) => games.act(context, params.id, body, (action) => changeRules(action, body.rules)),
    );

    api.add(
      {
        method: "GET",
        path: "/v1/beat-that/odds",
        id: "getBeatThatOdds",
        tag,
        summary: "Count the rolls that beat a number",
        token: "optional",
        takesGameToken: true,
        input: { query: OddsQuery },
        answers: "Exact counts for one roll, arranged as well as it can be.",
        answer: Odds,
      },
      ({ query }) => ({ answer: oddsToBeat(query.dice, query.sides, query, query.toBeat) }),
    );
  },
);
