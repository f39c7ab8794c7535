import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Loaded } from "../requests/loading.js";
import { LoadFailure } from "./notes.js";

/** A screen's heading. It takes the focus, so that a screen reader says where a link has led. */
export function Title({ children }: { children: string }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = `${children} · Dicehall`;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [children]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

/** Stands in for a screen that is loading, or could not be loaded. */
export function Pending({ loaded }: { loaded: Loaded<unknown> }): JSX.Element {
  if (loaded.failure === undefined) return <main aria-busy="true" />;
  return (
    <main class="narrow">
      <Title>{loaded.isRetrying ? "Waiting for the server" : "That did not work"}</Title>
      <LoadFailure loaded={loaded} />
      <a class="button" href=".">
        Back to the start
      </a>
    </main>
  );
}

export function Panel({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <section class="panel" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

interface GoProps {
  onClick: (() => void) | undefined;
  /** See `input/tap-guard.ts`. */
  "data-meaning"?: string;
  "aria-keyshortcuts"?: string;
  children: ComponentChildren;
}

/** A game's main button. Without `onClick` it waits, but is not disabled, so the keyboard's focus stays on it. */
export function Go({ onClick, ...rest }: GoProps): JSX.Element {
  return <button type="button" class="button go" aria-disabled={!onClick} onClick={onClick} {...rest} />;
}
