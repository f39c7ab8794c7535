import type { JSX } from "preact";
import { unwrap } from "../../client/index.js";
import { Dice } from "../parts/dice.js";
import { GameCard, Select } from "../parts/game-card.js";
import { accountToPlay, useSession } from "../session.js";
import { Chip, Puck } from "./pieces.js";

export function NewCraps(): JSX.Element {
  const session = useSession();
  async function create(field: (name: string) => string): Promise<{ id: string }> {
    const rules = {
      variant: field("variant") === "crapless" ? "crapless" : "classic",
      odds: Number(field("odds")) || "3-4-5",
      betSeconds: Number(field("betSeconds")),
    } as const;
    const players = [{ accountId: await accountToPlay(session) }];
    const turnSeconds = Number(field("turnSeconds")) || undefined;
    return unwrap(session.client.POST("/v1/craps/games", { body: { rules, players, turnSeconds } }));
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
      <Select
        label="Time to roll"
        name="turnSeconds"
        options={[
          [0, "Automatic"],
          [30, "30 seconds"],
          [300, "5 minutes"],
        ]}
      />
    </GameCard>
  );
}
