/** A query string or a command's argument holds only text: there "6" and "true" mean the number and the boolean. */
export function valueOfText(text: string): string | number | boolean {
  if (text === "true" || text === "false") return text === "true";
  return /^-?\d+(?:\.\d+)?$/u.test(text) ? Number(text) : text;
}
