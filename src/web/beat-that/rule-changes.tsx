import type { JSX } from "preact";
import type { Schemas } from "../../client/index.js";
import type { GameControls } from "../game/use-game.js";
import { Ask } from "../parts/dialog.js";
import { TaskNote } from "../parts/notes.js";
import { useTask } from "../requests/tasks.js";
import { useSession } from "../session.js";
import { DiceOptions, diceRulesIn } from "./options.js";

/** For the host, between rounds. */
export function RuleChanges({ play: { game, params, act } }: { play: GameControls<"beat-that"> }): JSX.Element {
  const { client } = useSession();
  const task = useTask([game.version]);
  const { goal, dice } = game.rules;
  const otherGoal = goal === "highest" ? "lowest" : "highest";
  const change = (rules: Schemas["RuleChanges"]): Promise<void> =>
    act(client.PATCH("/v1/beat-that/games/{id}", { params, body: { rules } }));
  const offer = (words: string, rules: Schemas["RuleChanges"]): JSX.Element => (
    <button class="button ghost" aria-disabled={task.isBusy} onClick={() => task.run(() => change(rules))}>
      {words}
    </button>
  );
  return (
    <>
      <div class="row">
        {goal !== "closest" && offer(`Switch to ${otherGoal}`, { goal: otherGoal })}
        {dice < 10 && offer("One more die", { dice: dice + 1 })}
        {dice > 2 && offer("One fewer", { dice: dice - 1 })}
        <Ask
          label="Change rules"
          class="button ghost"
          title="Rules for the next round"
          confirm="Save"
          onConfirm={(field) => change(diceRulesIn(field))}
        >
          <div class="options">
            <DiceOptions rules={game.rules} />
          </div>
        </Ask>
      </div>
      <TaskNote task={task} />
    </>
  );
}
