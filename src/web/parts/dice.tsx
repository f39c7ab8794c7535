import type { JSX } from "preact";
import { listed } from "../words.js";

/** The places that each face fills on a grid of three by three, read row by row. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];
const ZERO = "M50 18a22 32 0 0 0 0 64a22 32 0 0 0 0-64M50 30a10 20 0 0 0 0 40a10 20 0 0 0 0-40";

/** Without a face it is blank, so a 0 is written out. */
export function Die({ face }: { face?: number }): JSX.Element {
  return (
    <svg class="die" viewBox="0 0 100 100" aria-hidden="true">
      {face === 0 && <path fill-rule="evenodd" d={ZERO} />}
      {Array.from(PIPS[face ?? 0] ?? "", Number).map((place) => (
        <circle cx={26 + (place % 3) * 24} cy={26 + Math.floor(place / 3) * 24} r="9" />
      ))}
    </svg>
  );
}

/** Give it a new `key` for each roll, and the dice tumble in again. */
export function Dice({ faces }: { faces: readonly number[] }): JSX.Element {
  return (
    <span class="dice" role="img" aria-label={`Dice: ${listed(faces)}`}>
      {faces.map((face) => (
        <Die face={face} />
      ))}
    </span>
  );
}
