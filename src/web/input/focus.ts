const PARTS = "section, dialog, main";

/** When the control that has the focus goes, the focus stays in its part of the page: on the main button, if any. */
export function keepFocus(): void {
  let path: EventTarget[] = [];
  addEventListener("focusin", (event) => (path = event.composedPath()));
  new MutationObserver(() => {
    const [focused, ...around] = path.filter((node) => node instanceof HTMLElement);
    if (focused?.isConnected !== false || document.activeElement !== document.body) return;
    const part = around.find((element) => element.isConnected && element.matches(PARTS));
    if (!part) return;
    part.tabIndex = -1;
    (part.querySelector<HTMLElement>(".go") ?? part).focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true });
}
