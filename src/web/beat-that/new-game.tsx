import type { JSX } from "preact";
import { unwrap } from "../../client/index.js";
import { Dice } from "../parts/dice.js";
import { GameCard, Select } from "../parts/game-card.js";
import { useSession } from "../session.js";

export function NewBeatThat(): JSX.Element {
  const { client } = useSession();
  function create(field: (name: string) => string): Promise<{ id: string }> {
    const rules = {
      dice: Number(field("dice")),
      arrange: field("arrange") === "auto" ? "auto" : "manual",
      computer: field("computer") === "yes",
      rounds: Number(field("rounds")) || null,
    } as const;
    return unwrap(client.POST("/v1/beat-that/games", { body: { rules } }));
  }
  return (
    <GameCard
      type="beat-that"
      picture={
        <>
          <Dice faces={[6, 4]} />
          <span class="big-number">64</span>
        </>
      }
      blurb="Roll the dice and make the biggest number you can. For ages five and up, on one screen or many."
      create={create}
    >
      <Select label="Dice" name="dice" options={[2, 3, 4, 5, 6, 7].map((dice) => [dice, `${dice} dice`])} />
      <Select
        label="Rounds"
        name="rounds"
        options={[
          [0, "No limit"],
          [3, "3"],
          [5, "5"],
          [10, "10"],
        ]}
      />
      <Select
        label="The number is made"
        name="arrange"
        options={[
          ["manual", "By tapping"],
          ["auto", "For me"],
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
    </GameCard>
  );
}
