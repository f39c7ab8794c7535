import type { JSX } from "preact";
import { GameCard } from "../game/game-card.js";
import { ClockOption, turnSecondsIn } from "../game/options.js";
import { startGame } from "../game/starting.js";
import { Dice } from "../parts/dice.js";
import { type Field, Select } from "../parts/form.js";
import { useSession } from "../session.js";
import { Chip, Puck } from "./pieces.js";

export function NewCraps(): JSX.Element {
  const session = useSession();
  function create(field: Field): Promise<{ id: string }> {
    const rules = {
      variant: field("variant") === "crapless" ? "crapless" : "classic",
      odds: Number(field("odds")) || "3-4-5",
      minBet: 1,
      betSeconds: Number(field("betSeconds")),
    } as const;
    return startGame(session, { type: "craps", rules, turnSeconds: turnSecondsIn(field) });
  }
  return (
    <GameCard
      type="craps"
      picture={
        <>
          <Puck isOn />
          <Dice faces={[4, 3]} />
          <Chip amount={25} />
          <Chip amount={100} />
        </>
      }
      blurb="One wager and a run of rolls, or the whole table with every bet and your friends. Play coins only."
      create={create}
    >
      <Select
        label="Game"
        name="variant"
        options={[
          ["classic", "Classic"],
          ["crapless", "Crapless"],
        ]}
      />
      <Select
        label="Odds"
        name="odds"
        options={[
          [0, "3-4-5×"],
          [2, "2×"],
          [10, "10×"],
          [100, "100×"],
        ]}
      />
      <Select
        label="Time to bet"
        name="betSeconds"
        options={[
          [0, "No wait"],
          [10, "10 seconds"],
          [30, "30 seconds"],
        ]}
      />
      <ClockOption label="Time to roll" />
    </GameCard>
  );
}
