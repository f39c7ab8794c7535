// How a name looks, as opposed to which characters it has.

/** Takes no room: joiners, fillers, variation selectors, tags and the like. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Noncharacter_Code_Point}]/gu;
/** Takes room and shows nothing. Unicode classes the listed ones, such as the braille blank, as symbols or letters. */
const BLANKS = /[\p{White_Space}\u2800\u303F\uFFFC\u{13441}\u{13442}\u{1D159}]+/gu;
/** A combining mark needs a character to sit on. */
const STANDS_ALONE = /\P{M}/u;
const PLAIN_WORDS = /^[!-~]+(?: [!-~]+)*$/u;

export function hasSomethingToSee(name: string): boolean {
  return STANDS_ALONE.test(name.replaceAll(UNSEEN, "").replaceAll(BLANKS, ""));
}

/** The same for names that differ only in case, in Unicode form, in spacing or in what cannot be seen. */
function lookOf(name: string): string {
  // Every answer about a game comes through here, and most names need no more than this.
  if (PLAIN_WORDS.test(name)) return name.toLowerCase();
  const seen = name.replaceAll(UNSEEN, "").normalize("NFKD").replaceAll(BLANKS, " ").trim();
  // By way of capitals, so that ß and ẞ both meet ss.
  return seen.toLowerCase().toUpperCase().toLowerCase().normalize("NFKD");
}

/** Gives out names that all look different: "Sam", then "Sam (2)". A later name never changes an earlier one. */
export class DistinctNames {
  /** Each look that is taken, and the last number that was tried with it. */
  private readonly taken = new Map<string, number>();

  take(name: string): string {
    const look = lookOf(name);
    let number = this.taken.get(look);
    if (number === undefined) {
      this.taken.set(look, 1);
      return name;
    }
    let numbered: string;
    do numbered = `${name} (${++number})`;
    while (this.taken.has(lookOf(numbered)));
    this.taken.set(look, number).set(lookOf(numbered), 1);
    return numbered;
  }
}
