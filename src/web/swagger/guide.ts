// Swagger UI would open each link of the guide in a new tab.
import { focusExecute } from "./scrolling.js";
import type { System } from "./system.js";

const GUIDE_LINK = '.info a[href^="#/"]';
let lastLink: HTMLAnchorElement | null = null;

function open(system: System, tag: string, operationId: string): void {
  system.layoutActions.show(["operations-tag", tag], true);
  system.layoutActions.show(["operations", tag, operationId], true);
  focusExecute(operationId);
}

export function followGuideInPlace(system: () => System): void {
  document.addEventListener("click", (click) => {
    const link = click.target instanceof Element ? click.target.closest<HTMLAnchorElement>(GUIDE_LINK) : null;
    if (!link) return;
    click.preventDefault();
    lastLink = link;
    const [, tag = "", operationId = ""] = decodeURIComponent(link.hash).split("/");
    open(system(), tag, operationId);
  });
}

/** To the link that was followed last, so that Tab leads on to the next step. */
export function backToGuide(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>(GUIDE_LINK)];
  scrollTo(0, 0);
  (links.find(({ hash }) => hash === lastLink?.hash) ?? links[0])?.focus();
}
