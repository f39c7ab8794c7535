import type { JSX } from "preact";
import { type Proof, workingOf } from "../../client/index.js";
import { Dice } from "../parts/dice.js";
import { Dialog } from "../parts/dialog.js";

export function ProofDialog({ proof, onClose }: { proof: Proof; onClose: () => void }): JSX.Element {
  const workings = workingOf(proof);
  const blocks = new Map(workings.map(({ message, block }) => [message, block]));
  return (
    <Dialog title="How this roll was checked" onClose={onClose}>
      <div class="proof">
        <p class="beside">
          <Dice faces={proof.dice} /> Your browser worked these dice out for itself, and got what the server rolled.
        </p>
        <ol>
          <li>
            <b>Before the roll,</b> the server showed the SHA-256 of a secret seed.<code>{proof.commitment}</code>
          </li>
          <li>
            <b>After it,</b> the server revealed the seed. Its SHA-256 matches, so it was not swapped.
            <code>{proof.serverSeed}</code>
          </li>
          <li>
            <b>The seed is mixed</b> with the game, the draw's number and
            {proof.clientSeeds.length > 0 ? " the players' own seeds" : " no player's seed, as none was sent"}.
            {[...blocks].map(([message, block]) => (
              <code>
                HMAC-SHA256(seed, "{message}") = {block}
              </code>
            ))}
          </li>
          <li>
            <b>Each die</b> is the next byte of that, unless the byte is so high that it would be unfair.
            {workings.map(({ position, byte, face }) => (
              <code>
                byte {position + 1} is 0x{byte.toString(16).padStart(2, "0")} = {byte}, and {byte} mod {proof.sides} + 1
                = {face === 0 && "10, which shows as "}
                <b>{face}</b>
              </code>
            ))}
          </li>
        </ol>
      </div>
    </Dialog>
  );
}
