// A control that has only just appeared, moved or changed takes no tap: the finger was on its way to something else.

const SETTLING_MS = 350;
const MOVED_PX = 8;
const CONTROLS = "button, a[href], summary, input[type=checkbox]";
/** The style sheet lets pointers pass through a control that has this attribute. */
const SETTLING = "data-settling";

interface Look {
  meaning: string;
  /** Behind a dialog, or folded away. */
  isHidden: boolean;
  x: number;
  y: number;
}

const looks = new WeakMap<Element, Look>();
const timers = new Map<Element, ReturnType<typeof setTimeout>>();

/** A control means what it says. One whose words change while its meaning stays gives that in `data-meaning`. */
function lookOf(control: Element, dialog: Element | null): Look {
  const { left, top, width, height } = control.getBoundingClientRect();
  const words = control.getAttribute("aria-label") ?? control.textContent;
  const meaning = control.getAttribute("data-meaning") ?? `${words} ${control.getAttribute("aria-disabled")}`;
  const isHidden = dialog?.contains(control) === false || control.matches("details:not([open]) :not(summary)");
  return { meaning, isHidden, x: left + width / 2, y: top + height / 2 };
}

function settle(control: Element): void {
  clearTimeout(timers.get(control));
  timers.delete(control);
  control.removeAttribute(SETTLING);
}

/** Notes how each control looks now, and returns those that can be seen and are not as they were. */
function survey(): Element[] {
  const dialog = document.querySelector("dialog[open]");
  return [...document.querySelectorAll(CONTROLS)].filter((control) => {
    const [before, now] = [looks.get(control), lookOf(control, dialog)];
    looks.set(control, now);
    if (now.isHidden) return false;
    if (!before || before.isHidden) return true;
    return before.meaning !== now.meaning || Math.hypot(now.x - before.x, now.y - before.y) > MOVED_PX;
  });
}

function guardChanged(): void {
  for (const control of survey()) {
    clearTimeout(timers.get(control));
    timers.set(control, setTimeout(settle, SETTLING_MS, control));
    control.setAttribute(SETTLING, "");
  }
}

export function guardTaps(): void {
  new MutationObserver(guardChanged).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-label", "aria-disabled", "data-meaning", "open"],
  });
  // What the player moves is no surprise.
  for (const type of ["scroll", "resize"]) addEventListener(type, survey, { capture: true, passive: true });

  // The same key again is a second tap. Any other key is deliberate.
  let lastKey: string | undefined;
  addEventListener("pointerdown", () => (lastKey = undefined));
  addEventListener(
    "keydown",
    (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
      if (event.key !== lastKey) for (const control of timers.keys()) settle(control);
      lastKey = event.key;
    },
    true,
  );
  addEventListener(
    "click",
    (event) => {
      if (!(event.target instanceof Element && event.target.closest(`[${SETTLING}]`))) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
}
