// The felt, laid out as one end of a casino's table with the centre bets beside it.
import type { JSX } from "preact";
import type { Schemas } from "../../client/index.js";
import { ArrowKeys } from "../input/arrow-keys.js";
import { Dice } from "../parts/dice.js";
import { BettingSpot } from "./betting-spot.js";
import { Puck } from "./pieces.js";
import type { Spot } from "./spots.js";

/** Dealers read the table upside down, so these two are spelt out. */
const SPELT: Record<number, string> = { 6: "SIX", 9: "NINE" };
const HORN = { two: [1, 1], three: [1, 2], eleven: [5, 6], twelve: [6, 6] };
/** The bets that have a place of their own below. Any other is listed under "More bets". */
// prettier-ignore
export const PRINTED = new Set<Spot["type"]>([
  "pass", "dontPass", "come", "dontCome", "passOdds", "comeOdds", "dontPassOdds", "dontComeOdds",
  "place", "buy", "lay", "big6", "big8", "hardway", "field", "anySeven", "anyCraps", "two", "three", "eleven", "twelve",
  "horn", "crapsEleven", "world",
]);

function NumberBox({
  number,
  point,
  hasDonts,
}: {
  number: number;
  point: number | null;
  hasDonts: boolean;
}): JSX.Element {
  return (
    <div class="number-box">
      <BettingSpot type="lay" number={number}>
        Lay
      </BettingSpot>
      <BettingSpot type="place" number={number}>
        <span class={number in SPELT ? "spelt" : undefined}>{SPELT[number] ?? number}</span>
        {point === number && <Puck isOn />}
      </BettingSpot>
      <BettingSpot type="buy" number={number}>
        Buy
      </BettingSpot>
      <div class="travelled">
        <BettingSpot optional type="come" number={number}>
          Come
        </BettingSpot>
        <BettingSpot optional type="comeOdds" number={number}>
          Odds
        </BettingSpot>
        {hasDonts && (
          <>
            <BettingSpot optional type="dontCome" number={number}>
              Don't
            </BettingSpot>
            <BettingSpot optional type="dontComeOdds" number={number}>
              Lay odds
            </BettingSpot>
          </>
        )}
      </div>
    </div>
  );
}

function Centre(): JSX.Element {
  return (
    <div class="centre" role="group" aria-label="Centre bets">
      <h2>Hardways</h2>
      {[4, 6, 8, 10].map((number) => (
        <BettingSpot type="hardway" number={number}>
          <Dice faces={[number / 2, number / 2]} />
        </BettingSpot>
      ))}
      <h2>One roll</h2>
      <BettingSpot type="anySeven">Seven</BettingSpot>
      <BettingSpot type="anyCraps">Any craps</BettingSpot>
      {(["two", "three", "eleven", "twelve"] as const).map((type) => (
        <BettingSpot type={type}>
          <Dice faces={HORN[type]} />
        </BettingSpot>
      ))}
      <BettingSpot type="horn">Horn</BettingSpot>
      <BettingSpot type="crapsEleven">C &amp; E</BettingSpot>
      <BettingSpot type="world">World</BettingSpot>
    </div>
  );
}

export function Layout({
  point,
  catalogue,
}: {
  point: number | null;
  catalogue: Schemas["CatalogueRow"][];
}): JSX.Element {
  const numbers = catalogue.flatMap(({ type, number }) => (type === "place" && number !== null ? number : []));
  const hasDonts = catalogue.some(({ type }) => type === "dontPass");
  return (
    <ArrowKeys class="layout" label="Bets" first=".pass">
      <div class="end">
        <div class="numbers" role="group" aria-label="Numbers">
          {numbers.map((number) => (
            <NumberBox key={number} number={number} point={point} hasDonts={hasDonts} />
          ))}
        </div>
        <div class="band">
          <BettingSpot type="dontCome">Don't come</BettingSpot>
          <BettingSpot type="come">Come</BettingSpot>
        </div>
        <div class="band">
          <BettingSpot type="field">
            <span class="field-numbers">
              <i>2</i> 3 · 4 · 9 · 10 · 11 <i>12</i>
            </span>
            Field
          </BettingSpot>
        </div>
        <div class="band">
          <BettingSpot type="big6">Big 6</BettingSpot>
          <BettingSpot type="big8">Big 8</BettingSpot>
          <BettingSpot type="dontPass">Don't pass bar</BettingSpot>
          {hasDonts && (
            <BettingSpot optional type="dontPassOdds" number={point}>
              Lay odds
            </BettingSpot>
          )}
        </div>
        <div class="band">
          <BettingSpot type="pass">Pass line</BettingSpot>
          <BettingSpot optional type="passOdds" number={point}>
            Odds
          </BettingSpot>
        </div>
      </div>
      <Centre />
    </ArrowKeys>
  );
}
