import type { JSX } from "preact";
import { type Schemas, unwrap } from "../../client/index.js";
import { useLoaded } from "../hooks.js";
import { useSession } from "../session.js";
import { figure } from "../words.js";

interface Props {
  toBeat: number;
  rules: Schemas["BeatThatRules"];
}

/** The exact chance that one roll, arranged at its best, beats a number. */
export function Chance({ toBeat, rules: { dice, sides, goal, target } }: Props): JSX.Element {
  const { client } = useSession();
  const { value: odds } = useLoaded(
    () =>
      unwrap(
        client.GET("/v1/beat-that/odds", {
          params: { query: { dice, sides, goal, target: target ?? undefined, toBeat } },
        }),
      ),
    [dice, sides, goal, target, toBeat],
  );
  const percent =
    odds && (odds.win / odds.outcomes).toLocaleString("en", { style: "percent", maximumSignificantDigits: 2 });
  return (
    <p class="chance">
      {odds && (
        <>
          <progress value={odds.win} max={odds.outcomes} aria-hidden="true" />
          Chance to beat {toBeat}: {figure(odds.win)} in {figure(odds.outcomes)} ({percent})
        </>
      )}
    </p>
  );
}

export function ToBeat({ toBeat, rules }: Props): JSX.Element {
  return (
    <div class="to-beat" key={toBeat}>
      <p>
        Beat that! <span class="big-number">{toBeat}</span>
      </p>
      <Chance toBeat={toBeat} rules={rules} />
    </div>
  );
}
