// Finds the children's names in cells that were pasted from a spreadsheet.
import Papa from "papaparse";

/** Which cells hold the names. It is a guess, which the teacher can correct. */
export interface Reading {
  hasHeadings: boolean;
  /** Joined in this order. */
  columns: number[];
}

const FIRST_NAME = /^(?:(?:pupil|student|legal|preferred) )?(?:(?:first|given|fore) ?names?|first)$/iu;
const LAST_NAME = /^(?:(?:pupil|student|legal|preferred) )?(?:(?:last|family|sur) ?names?|last)$/iu;
const WHOLE_NAME =
  /^(?:(?:full|pupil|student|child|learner)(?:['’]?s)? ?)?names?$|^(?:pupil|student|learner)s?$|^child(?:ren)?$/iu;
const OTHER_HEADING = /^(?:#|no\.?|id|class|group|e-?mail|gender|age|year|grade|dob|date of birth|notes?)$/iu;
const VISIBLE = /[^\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}]/u;

export const tidy = (text: string): string => text.replaceAll(/[\s\p{Cc}]+/gu, " ").trim();

const isHeading = (cell: string): boolean =>
  [FIRST_NAME, LAST_NAME, WHOLE_NAME, OTHER_HEADING].some((heading) => heading.test(plainHeading(cell)));

const plainHeading = (cell: string): string => tidy(cell.replaceAll(/[_:*]/gu, " "));

function split(text: string, delimiter: string): string[][] {
  const quoted = Papa.parse<string[]>(text, { delimiter });
  // A stray quotation mark is part of a name, and must not swallow the rows after it.
  const { data } = quoted.errors.length > 0 ? Papa.parse<string[]>(text, { delimiter, fastMode: true }) : quoted;
  return data.map((row) => row.map(tidy)).filter((row) => row.some((cell) => VISIBLE.test(cell)));
}

/** A spreadsheet puts tabs between cells. One comma on a line may well be "Okafor, Ben", so commas need more proof. */
export function rowsIn(text: string): string[][] {
  if (text.includes("\t")) return split(text, "\t");
  for (const delimiter of [",", ";"]) {
    const rows = split(text, delimiter);
    const [first = []] = rows;
    if (rows.length === 1 && first.length > 2) return first.map((name) => [name]);
    if (first.length > 1 && (first.some(isHeading) || rows.every((row) => row.length > 2))) return rows;
  }
  return split(text, "\t");
}

/** Mostly words, and mostly different: not numbers, dates, addresses, a class or a gender. */
function holdsNames(rows: string[][], column: number): boolean {
  const words = rows
    .map((row) => row[column] ?? "")
    .filter((cell) => /\p{L}/u.test(cell) && !/[\d@]|^[a-z]$/iu.test(cell));
  return new Set(words).size > rows.length / 2;
}

export const columnsOf = (rows: string[][]): number[] =>
  [...new Set(rows.flatMap((row) => row.flatMap((cell, column) => (cell === "" ? [] : column))))].toSorted(
    (a, b) => a - b,
  );

export function guessReading(rows: string[][]): Reading {
  const [first = []] = rows;
  const hasHeadings = rows.length > 1 && first.some(isHeading);
  const under = (heading: RegExp): number => first.findIndex((cell) => heading.test(plainHeading(cell)));
  const given = under(FIRST_NAME) >= 0 ? under(FIRST_NAME) : under(WHOLE_NAME);
  const headed = [given, under(LAST_NAME)].filter((column) => column >= 0);
  if (hasHeadings && headed.length > 0) return { hasHeadings, columns: headed };

  const body = rows.slice(Number(hasHeadings));
  const used = columnsOf(body);
  const column = used.find((other) => holdsNames(body, other)) ?? used[0] ?? 0;
  const hasSurnames = holdsNames(body, column + 1) && !body.every((row) => row[column]?.includes(" "));
  return { hasHeadings, columns: hasSurnames ? [column, column + 1] : [column] };
}

export function namesIn(rows: string[][], { hasHeadings, columns }: Reading): string[] {
  return rows
    .slice(Number(hasHeadings))
    .map((row) => tidy(columns.map((column) => row[column] ?? "").join(" ")))
    .filter((name) => VISIBLE.test(name));
}
