const DAY_MS = 86_400_000;

let lastDay = { number: Number.NaN, text: "" };

function padded(value: number, digits: number): string {
  return String(Math.floor(value)).padStart(digits, "0");
}

/** As `toISOString`, which is slow for something that every answer needs six times. */
export function timeOf(ms: number): string {
  const number = Math.floor(ms / DAY_MS);
  if (number !== lastDay.number)
    lastDay = { number, text: new Date(ms).toISOString().slice(0, -"00:00:00.000Z".length) };
  const time = ms - number * DAY_MS;
  return `${lastDay.text}${padded(time / 3_600_000, 2)}:${padded((time / 60_000) % 60, 2)}:${padded((time / 1000) % 60, 2)}.${padded(time % 1000, 3)}Z`;
}
