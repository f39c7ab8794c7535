// The option that both games have.
import type { JSX } from "preact";
import { type Field, Select } from "../parts/form.js";

export function ClockOption({ label }: { label: string }): JSX.Element {
  return (
    <Select
      label={label}
      name="turnSeconds"
      options={[
        [0, "Automatic"],
        [15, "15 seconds"],
        [30, "30 seconds"],
        [60, "1 minute"],
        [300, "5 minutes"],
        [86_400, "1 day"],
      ]}
    />
  );
}

/** Null leaves it to the server: no clock, until someone joins from another screen. */
export const turnSecondsIn = (field: Field): number | null => Number(field("turnSeconds")) || null;
