// Finds the children's names in cells that were pasted from a spreadsheet.
import Papa from "papaparse";

/** Which cells hold the names. It is a guess, which the teacher can correct. */
export interface Reading {
  hasHeadings: boolean;
  /** Joined in this order. */
  columns: number[];
}

const FIRST_NAME = /\b(?:first|given|fore)[ -]?names?\b|^first$/iu;
const LAST_NAME = /\b(?:last|family|sur)[ -]?names?\b|^last$/iu;
const ANY_NAME = /\bnames?\b|^(?:pupils?|students?|learners?|child|children)$/iu;
const OTHER_HEADING = /^(?:#|no\.?|id|class|group|e-?mail|gender|age|year|grade|dob|date of birth|notes?)$/iu;
/** A heading with one of these is not of the children's own names. */
const SOMEONE_ELSES = /\b(?:parent|guardian|carer|mother|father|contact|teacher|class|group|school|user)/iu;
const VISIBLE = /[^\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}]/u;
/** A sheet's title may take this many rows above its headings. */
const MAX_TITLE_ROWS = 3;

export const tidy = (text: string): string => text.replaceAll(/[\s\p{Cc}]+/gu, " ").trim();

const says = (cell: string, heading: RegExp): boolean => heading.test(tidy(cell.replaceAll(/[_:*]/gu, " ")));

const isHeading = (cell: string): boolean =>
  [FIRST_NAME, LAST_NAME, ANY_NAME, OTHER_HEADING].some((heading) => says(cell, heading));

const isWord = (cell: string): boolean => /\p{L}/u.test(cell) && !/[\d@]|^[a-z]$/iu.test(cell);

function split(text: string, delimiter: string): string[][] {
  const lines = text.replaceAll(/\r\n?/gu, "\n");
  const quoted = Papa.parse<string[]>(lines, { delimiter });
  // A stray quotation mark is part of a name, and must not swallow the rows after it.
  const { data } = quoted.errors.length > 0 ? Papa.parse<string[]>(lines, { delimiter, fastMode: true }) : quoted;
  return data.map((row) => row.map(tidy)).filter((row) => row.some((cell) => VISIBLE.test(cell)));
}

/** A spreadsheet puts tabs between cells. One comma on a line may well be "Okafor, Ben", so commas need more proof. */
function cellsIn(text: string): string[][] {
  for (const delimiter of text.includes("\t") ? [] : [",", ";"]) {
    const rows = split(text, delimiter);
    const [first = []] = rows;
    if (first.length > 1 && (first.some(isHeading) || rows.every((row) => row.length > 2))) return rows;
  }
  return split(text, "\t");
}

export function rowsIn(text: string): string[][] {
  const rows = cellsIn(text);
  const across = rows.flat().filter(Boolean);
  // Typed lines of names, and not a file's columns, which would have a heading or repeat a value.
  const isTyped = !text.includes("\t") && !across.some(isHeading) && new Set(across).size === across.length;
  if ((rows.length === 1 || isTyped) && across.length > 2 && across.every(isWord)) return across.map((name) => [name]);
  const top = rows.slice(0, MAX_TITLE_ROWS + 1);
  const firstWide = top.findIndex((row) => row.filter(Boolean).length > 1);
  const headings = firstWide >= 0 ? firstWide : top.findIndex((row) => row.some(isHeading));
  return rows[headings]?.some(isHeading) ? rows.slice(headings) : rows;
}

/** Mostly words, and mostly different: not numbers, dates, addresses, a class or a gender. */
function holdsNames(rows: string[][], column: number): boolean {
  return new Set(rows.map((row) => row[column] ?? "").filter(isWord)).size > rows.length / 2;
}

export const columnsOf = (rows: string[][]): number[] =>
  [...new Set(rows.flatMap((row) => row.flatMap((cell, column) => (cell === "" ? [] : column))))].toSorted(
    (a, b) => a - b,
  );

export function guessReading(rows: string[][]): Reading {
  const [first = [], ...others] = rows;
  // A word above a column of numbers is a heading in any language.
  const headsNumbers = (cell: string, column: number): boolean =>
    first.length > 1 && isWord(cell) && others.every((row) => /\d/u.test(row[column] ?? ""));
  const hasHeadings = others.length > 0 && (first.some(isHeading) || first.some(headsNumbers));
  const own = first.map((cell) => (SOMEONE_ELSES.test(cell) ? "" : cell));
  const under = (heading: RegExp): number => own.findIndex((cell) => says(cell, heading));
  const given =
    under(FIRST_NAME) >= 0
      ? under(FIRST_NAME)
      : own.findIndex((cell) => says(cell, ANY_NAME) && !says(cell, LAST_NAME));
  const headed = [given, under(LAST_NAME)].filter((column) => column >= 0);
  if (hasHeadings && headed.length > 0) return { hasHeadings, columns: headed };

  const body = rows.slice(Number(hasHeadings));
  const used = columnsOf(body);
  const column = used.find((other) => holdsNames(body, other)) ?? used[0] ?? 0;
  // A note, such as an allergy, must not become part of a name.
  const isNote = body.some(
    (row) => /^\p{Lu}*\p{Ll}+ \p{Ll}+$|^\p{Ll}+$/u.test(row[column + 1] ?? "") && /^\p{Lu}/u.test(row[column] ?? ""),
  );
  const hasSurnames = holdsNames(body, column + 1) && !isNote && !body.every((row) => row[column]?.includes(" "));
  return { hasHeadings, columns: hasSurnames ? [column, column + 1] : [column] };
}

export function namesIn(rows: string[][], { hasHeadings, columns }: Reading): string[] {
  return rows
    .slice(Number(hasHeadings))
    .map((row) => tidy(columns.map((column) => row[column] ?? "").join(" ")))
    .filter((name) => VISIBLE.test(name));
}
