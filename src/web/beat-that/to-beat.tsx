import type { JSX } from "preact";
import { type Schemas, unwrap } from "../../client/index.js";
import { useLoaded } from "../requests/loading.js";
import { useSession } from "../session.js";
import { figure } from "../words.js";

interface Props {
  toBeat: number;
  rules: Schemas["BeatThatRules"];
}

/** Rounding must not make a chance look certain. */
function percentOf(win: number, outcomes: number): string {
  const percent = (win / outcomes).toLocaleString("en", { style: "percent", maximumSignificantDigits: 2 });
  return percent === "100%" && win < outcomes ? "over 99%" : percent;
}

/** The exact chance that one roll, arranged at its best, beats a number. */
export function Chance({ toBeat, rules: { dice, sides, goal, target } }: Props): JSX.Element {
  const { client } = useSession();
  const query = { dice, sides, goal, target: target ?? undefined, toBeat };
  const asked = JSON.stringify(query);
  const { value } = useLoaded(
    async () => ({ asked, odds: await unwrap(client.GET("/v1/beat-that/odds", { params: { query } })) }),
    [asked],
  );
  const odds = value?.asked === asked ? value.odds : undefined;
  return (
    <p class="chance">
      {odds && (
        <>
          <progress value={odds.win} max={odds.outcomes} aria-hidden="true" />
          Chance to beat {toBeat}: {figure(odds.win)} in {figure(odds.outcomes)} ({percentOf(odds.win, odds.outcomes)})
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
