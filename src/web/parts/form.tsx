import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useTask } from "../requests/tasks.js";
import { TaskNote } from "./notes.js";

/** Gives the text of a form's field, by its name. */
export type Field = (name: string) => string;

interface FormProps {
  onSubmit: (field: Field) => Promise<unknown>;
  class?: string;
  children: ComponentChildren;
}

/** If it fails, it keeps what was typed, and says why until that is edited. */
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
      onInput={task.dismiss}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        task.run(() => submit(form));
      }}
    >
      {children}
      <TaskNote task={task} />
    </form>
  );
}

interface SelectProps {
  label: string;
  name: string;
  /** Each value with its words. */
  options: [string | number, string][];
  /** By default the first. */
  chosen?: string | number | undefined;
  onChoose?: (value: string) => void;
}

export function Select({ label, name, options, chosen, onChoose }: SelectProps): JSX.Element {
  const [current, setCurrent] = useState(String(chosen ?? options[0]?.[0]));
  function choose(value: string): void {
    setCurrent(value);
    onChoose?.(value);
  }
  return (
    <label>
      {label}
      <select name={name} value={current} onInput={({ currentTarget }) => choose(currentTarget.value)}>
        {options.map(([value, words]) => (
          <option value={value}>{words}</option>
        ))}
      </select>
    </label>
  );
}

interface WholeNumberProps {
  label: string;
  name: string;
  initial: number;
  max?: number;
  autofocus?: boolean;
}

export function WholeNumber({ label, initial, ...rest }: WholeNumberProps): JSX.Element {
  return (
    <label>
      {label}
      <input {...rest} type="number" inputMode="numeric" required min={0} defaultValue={initial} />
    </label>
  );
}
