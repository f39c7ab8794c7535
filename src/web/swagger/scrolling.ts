// The page scrolls only for what the user has just done, and never because a part of it was drawn again.

let following: ResizeObserver | undefined;

/** Swagger UI draws in several steps, so `show` runs after each, until the user takes over or something else is shown. */
function keepShowing(operationId: string, show: (block: Element) => void): void {
  following?.disconnect();
  const observer = new ResizeObserver(() => {
    const block = document.querySelector(`.opblock[id$="-${operationId}"]`);
    if (block) show(block);
  });
  following = observer;
  observer.observe(document.querySelector(".swagger-ui") ?? document.body);
  for (const type of ["pointerdown", "keydown", "wheel", "click"])
    addEventListener(type, () => observer.disconnect(), { once: true, capture: true });
}

export function focusExecute(operationId: string): void {
  keepShowing(operationId, (block) => {
    const button = block.querySelector<HTMLElement>("button.execute");
    button?.scrollIntoView({ block: "center" });
    button?.focus({ preventScroll: true });
  });
}

/** The story, or the answer itself where it has none. */
export function showAnswer(operationId: string): void {
  keepShowing(operationId, (block) =>
    block.querySelector(".story:not(:empty), .live-responses-table")?.scrollIntoView({ block: "nearest" }),
  );
}
