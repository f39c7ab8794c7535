// The rules of Beat That as fields of a form, and what the fields mean.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../client/index.js";
import { type Field, Select, WholeNumber } from "../parts/form.js";
import { inDice } from "../words.js";

type Rules = Schemas["BeatThatRules"];
type DiceRules = Pick<Rules, "dice" | "sides" | "goal" | "target" | "arrange">;

const GOALS = ["highest", "lowest", "closest"] as const;
const FIRST_RULES: DiceRules = { dice: 2, sides: 6, goal: "highest", target: null, arrange: "manual" };
const MAX_TARGET = 9_999_999_999;
const MAX_STAKE = 1_000_000_000;

const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

/** The rules that can also change between rounds. */
export function DiceOptions({ rules = FIRST_RULES }: { rules?: DiceRules }): JSX.Element {
  const [goal, setGoal] = useState<string>(rules.goal);
  return (
    <>
      <Select label="Dice" name="dice" chosen={rules.dice} options={upTo(10).map((dice) => [dice, inDice(dice)])} />
      <Select
        label="Sides"
        name="sides"
        chosen={rules.sides}
        options={upTo(10)
          .slice(1)
          .map((sides) => [sides, sides === 10 ? "10: 0 to 9" : String(sides)])}
      />
      <Select
        label="Goal"
        name="goal"
        chosen={rules.goal}
        onChoose={setGoal}
        options={[
          ["highest", "Highest"],
          ["lowest", "Lowest"],
          ["closest", "Closest to…"],
        ]}
      />
      {goal === "closest" && <WholeNumber label="Target" name="target" initial={rules.target ?? 50} max={MAX_TARGET} />}
      <Select
        label="The number is made"
        name="arrange"
        chosen={rules.arrange}
        options={[
          ["manual", "By tapping"],
          ["auto", "For me"],
        ]}
      />
    </>
  );
}

export function diceRulesIn(field: Field): DiceRules {
  const goal = GOALS.find((name) => name === field("goal")) ?? "highest";
  return {
    dice: Number(field("dice")),
    sides: Number(field("sides")),
    goal,
    target: goal === "closest" ? Number(field("target")) : null,
    arrange: field("arrange") === "auto" ? "auto" : "manual",
  };
}

/** Every rule, for a new game. */
export function RuleOptions(): JSX.Element {
  const limits: [number, string][] = [
    [0, "No limit"],
    [3, "3"],
    [5, "5"],
    [10, "10"],
  ];
  return (
    <>
      <DiceOptions />
      <Select label="Rounds" name="rounds" options={limits} />
      <Select label="Points to win" name="points" options={limits} />
      <Select
        label="A tie"
        name="ties"
        options={[
          ["share", "All score"],
          ["reroll", "Roll again"],
        ]}
      />
      <Select
        label="The computer"
        name="computer"
        options={[
          ["yes", "Plays too"],
          ["no", "Sits out"],
        ]}
      />
      <WholeNumber label="Stake, in coins" name="stake" initial={0} max={MAX_STAKE} />
    </>
  );
}

export function rulesIn(field: Field): Rules {
  return {
    ...diceRulesIn(field),
    rounds: Number(field("rounds")) || null,
    points: Number(field("points")) || null,
    ties: field("ties") === "reroll" ? "reroll" : "share",
    computer: field("computer") === "yes",
    stake: Number(field("stake")),
  };
}
