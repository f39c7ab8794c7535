import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { useTask } from "../hooks.js";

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

export function Failure({ reason }: { reason: string | undefined }): JSX.Element | null {
  return reason === undefined ? null : (
    <p class="failure" role="alert">
      {reason}
    </p>
  );
}

/** Stands in for a screen that is loading, or could not be loaded. */
export function Pending({ failure }: { failure: string | undefined }): JSX.Element {
  if (failure === undefined) return <main aria-busy="true" />;
  return (
    <main class="narrow">
      <Title>That did not work</Title>
      <Failure reason={failure} />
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

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <form class="dialog-head" method="dialog">
        <h2>{title}</h2>
        <button class="button small">Close</button>
      </form>
      {children}
    </dialog>
  );
}

interface FormProps {
  /** `field` gives the text of a named field. */
  onSubmit: (field: (name: string) => string) => Promise<unknown>;
  class?: string;
  children: ComponentChildren;
}

export function Form({ onSubmit, children, ...rest }: FormProps): JSX.Element {
  const task = useTask();
  async function submit(form: HTMLFormElement): Promise<void> {
    const fields = new FormData(form);
    await onSubmit((name) => {
      const value = fields.get(name);
      return typeof value === "string" ? value.trim() : "";
    });
    form.reset();
  }
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        if (!task.isBusy) task.run(() => submit(event.currentTarget));
      }}
    >
      {children}
      <Failure reason={task.failure} />
    </form>
  );
}

interface GoProps {
  onClick: (() => void) | undefined;
  id?: string;
  children: ComponentChildren;
}

/** A game's main button. Without `onClick` it waits, but is not disabled, so the keyboard's focus stays on it. */
export function Go({ onClick, ...rest }: GoProps): JSX.Element {
  return <button type="button" class="button go" aria-disabled={!onClick} onClick={onClick} {...rest} />;
}
