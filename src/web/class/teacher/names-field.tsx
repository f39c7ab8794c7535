// The box that names are pasted into. It shows what it has understood before anything is saved.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Field } from "../../parts/form.js";
import { columnsOf, guessReading, namesIn, type Reading, rowsIn } from "./pasted.js";
import { MAX_CHILDREN, named, type Roster, toldApart } from "../roster.js";
import { Tick } from "./tick.js";
import { counted } from "./words.js";

const MAX_COLUMNS = 30;

export const namesFrom = (field: Field): string[] => field("names").split("\n").filter(Boolean);

function noteOn(name: string, roster: Roster | undefined): string | undefined {
  if (!roster) return undefined;
  if (named(roster.children, name)) return "already in the class";
  return named(roster.former, name) ? "comes back" : "new";
}

export function NamesField({ roster }: { roster?: Roster }): JSX.Element {
  const [text, setText] = useState("");
  const [corrected, correct] = useState<Reading>();
  const rows = useMemo(() => rowsIn(text), [text]);
  const reading = corrected ?? guessReading(rows);
  const columns = columnsOf(rows).slice(0, MAX_COLUMNS);
  const found = namesIn(rows, reading);
  // A list that is too long is refused whole, by its length.
  const names = found.length > MAX_CHILDREN ? found : toldApart(found);

  function paste(pasted: string): void {
    setText(pasted);
    correct(undefined);
  }
  function use(column: number, isUsed: boolean): void {
    const others = reading.columns.filter((other) => other !== column);
    correct({ ...reading, columns: isUsed ? [...others, column] : others });
  }
  return (
    <>
      <label>
        Children's names
        <small>Paste them from a spreadsheet, or type one on each line. Up to {MAX_CHILDREN}.</small>
        <textarea
          rows={6}
          required
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => paste(currentTarget.value)}
        />
      </label>
      <input type="hidden" name="names" value={names.join("\n")} />
      {columns.length > 1 && (
        <fieldset class="ticks">
          <legend>Columns that make the name</legend>
          {columns.map((column) => (
            <Tick key={column} isOn={reading.columns.includes(column)} onChange={(isOn) => use(column, isOn)}>
              {rows.find((row) => row[column])?.[column]}
            </Tick>
          ))}
        </fieldset>
      )}
      {rows.length > 1 && (
        <Tick isOn={reading.hasHeadings} onChange={(hasHeadings) => correct({ ...reading, hasHeadings })}>
          The first row is a heading, not a child
        </Tick>
      )}
      {rows.length > 0 && <b role="status">{counted(names.length, "name")} found</b>}
      <ul class="names" aria-label="Names found">
        {names.slice(0, MAX_CHILDREN).map((name) => (
          <li>
            <bdi>{name}</bdi> <small>{noteOn(name, roster)}</small>
          </li>
        ))}
      </ul>
      {names.some((name, index) => name !== found[index]) && (
        <p class="hint">Children with the same name are numbered. You can add an initial now, or rename them later.</p>
      )}
      {roster && names.some((name) => named(roster.children, name)) && (
        <p class="hint">Nobody is added twice. For another child with the same name, add an initial.</p>
      )}
    </>
  );
}
