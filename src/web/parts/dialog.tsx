import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Field, Form } from "./form.js";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing gives the focus back to what opened it. Being removed does not.
    return () => element?.close();
  }, []);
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

interface AskProps {
  /** The words on the button that asks. */
  label: string;
  /** Fuller words for a screen reader, where several buttons look alike. */
  name?: string;
  class?: string;
  title: string;
  /** The words on the button that answers. */
  confirm: string;
  onConfirm: (field: Field) => Promise<unknown>;
  children: ComponentChildren;
}

/** A button that asks before it acts. Its dialog stays until the request has succeeded, and shows any refusal. */
export function Ask({ label, name, title, confirm, onConfirm, children, ...rest }: AskProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" class={rest.class ?? "button small"} aria-label={name} onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={close}>
          <Form class="stack" onSubmit={(field) => onConfirm(field).then(close)}>
            {children}
            <button class="button primary">{confirm}</button>
          </Form>
        </Dialog>
      )}
    </>
  );
}
