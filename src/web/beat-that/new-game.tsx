import type { JSX } from "preact";
import { GameCard } from "../game/game-card.js";
import { ClockOption, turnSecondsIn } from "../game/options.js";
import { startGame } from "../game/starting.js";
import { Dice } from "../parts/dice.js";
import { useSession } from "../session.js";
import { RuleOptions, rulesIn } from "./options.js";

export function NewBeatThat(): JSX.Element {
  const session = useSession();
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
      create={(field) =>
        startGame(session, { type: "beat-that", rules: rulesIn(field), turnSeconds: turnSecondsIn(field) })
      }
    >
      <RuleOptions />
      <ClockOption label="Time for a turn" />
    </GameCard>
  );
}
