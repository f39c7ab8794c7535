import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Die } from "../parts/dice.js";
import { Go } from "../parts/page.js";

const PLACES = ["ones", "tens", "hundreds", "thousands"];

interface Props {
  dice: number[];
  /** Undefined while a number is on its way to the server. */
  onDone: ((number: number) => void) | undefined;
}

/** Each tap puts a die in the next place of the number, and a second tap takes it out again. */
export function Arranger({ dice, onDone }: Props): JSX.Element {
  const [order, setOrder] = useState<number[]>([]);
  const root = useRef<HTMLDivElement>(null);
  const digits = order.map((index) => dice[index]);
  const isWhole = order.length === dice.length;

  // The focus moves on to what is wanted next, so that Enter alone can play a turn.
  useLayoutEffect(() => {
    root.current?.querySelector<HTMLElement>('[aria-pressed="false"], .go')?.focus({ preventScroll: true });
  }, [order]);

  const toggle = (index: number): void =>
    setOrder(order.includes(index) ? order.filter((other) => other !== index) : [...order, index]);
  return (
    <div class="arranger" ref={root}>
      <div class="dice big">
        {dice.map((face, index) => (
          <button
            type="button"
            aria-label={`Die ${face}`}
            aria-pressed={order.includes(index)}
            onClick={() => toggle(index)}
          >
            <Die face={face} />
          </button>
        ))}
      </div>
      <div class="places" aria-hidden="true">
        {dice.map((_, place) => (
          <span class={place === order.length ? "next" : undefined}>
            <b>{digits[place]}</b>
            {dice.length <= PLACES.length && <small>{PLACES[dice.length - 1 - place]}</small>}
          </span>
        ))}
      </div>
      <p class="unseen" role="status">
        {order.length > 0 && `Your number${isWhole ? "" : " so far"}: ${digits.join("")}`}
      </p>
      <Go
        data-meaning="Send the number"
        onClick={isWhole && onDone ? () => onDone(Number(digits.join(""))) : undefined}
      >
        {isWhole ? `${Number(digits.join(""))}. Beat that!` : "Tap the dice in order"}
      </Go>
    </div>
  );
}
