/** HMAC-SHA256 with a key given in hex. It is injected because Node and browsers each have their own. */
export type Hmac = (keyHex: string, message: string) => Uint8Array;

/** One byte gives one die. */
export const MAX_SIDES = 256;

export interface Draw {
  gameId: string;
  draw: number;
  sides: number;
  serverSeed: string;
  clientSeeds: readonly string[];
}

export function drawMessage({ gameId, draw, clientSeeds }: Draw, block: number): string {
  return `${gameId}:${draw}:${clientSeeds.join(",")}:${block}`;
}

/** A ten-sided die is the classroom one, which shows 0 in place of 10. */
function shown(face: number, sides: number): number {
  return sides === 10 ? face % 10 : face;
}

export function faceRange(sides: number): { first: number; last: number } {
  return shown(sides, sides) === 0 ? { first: 0, last: sides - 1 } : { first: 1, last: sides };
}

/** The face that a byte gives, or null for the few high bytes that would favour the low faces. */
export function faceOf(byte: number, sides: number): number | null {
  return byte < 256 - (256 % sides) ? shown((byte % sides) + 1, sides) : null;
}

/** The unbounded sequence of faces that one draw produces. */
export function* facesOf(draw: Draw, hmac: Hmac): Generator<number, never> {
  for (let block = 0; ; block++) {
    for (const byte of hmac(draw.serverSeed, drawMessage(draw, block))) {
      const face = faceOf(byte, draw.sides);
      if (face !== null) yield face;
    }
  }
}
