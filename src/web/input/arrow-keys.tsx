import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

type Direction = [x: number, y: number];

const DIRECTIONS: Record<string, Direction> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** How far a box lies in a direction, counting heavily against one that is off to the side. Infinity if it is behind. */
function distance(from: DOMRect, to: DOMRect, [x, y]: Direction): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const shiftX = (to.left + to.right - from.left - from.right) / 2;
  const shiftY = (to.top + to.bottom - from.top - from.bottom) / 2;
  const [ahead, aside, drift] = x === 0 ? [gapY, gapX, shiftX] : [gapX, gapY, shiftY];
  // Neighbours touch, give or take a fraction of a pixel.
  if (x * shiftX + y * shiftY <= 0 || ahead < -1) return Infinity;
  return ahead + (aside > -1 ? 1000 + 2 * aside : 0) + Math.abs(drift) / 100;
}

interface Props {
  label: string;
  class?: string;
  /** A selector for the button that Tab reaches at first. */
  first?: string;
  children: ComponentChildren;
}

/** Its buttons are one stop for Tab, and the arrow keys move among them as they lie on the screen. */
export function ArrowKeys({ label, first = "button", children, ...rest }: Props): JSX.Element {
  const group = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLElement[] => [...(group.current?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
  const stop = useRef<HTMLElement>(undefined);

  function markStop(wanted: EventTarget | null | undefined): void {
    const all = buttons();
    stop.current = all.find((button) => button === wanted) ?? all.find((button) => button.matches(first));
    for (const button of all) button.tabIndex = button === stop.current ? 0 : -1;
  }
  useLayoutEffect(() => markStop(stop.current));

  function move(event: KeyboardEvent): void {
    const direction = DIRECTIONS[event.key];
    const from = stop.current?.getBoundingClientRect();
    if (!direction || !from || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [nearest] = buttons()
      .map((button) => ({ button, far: distance(from, button.getBoundingClientRect(), direction) }))
      .filter(({ far }) => far < Infinity)
      .toSorted((one, other) => one.far - other.far);
    nearest?.button.focus();
  }
  return (
    <div
      {...rest}
      ref={group}
      role="toolbar"
      aria-label={label}
      onKeyDown={move}
      onFocusIn={({ target }) => markStop(target)}
    >
      {children}
    </div>
  );
}
