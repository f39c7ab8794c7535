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

/** The face that a byte gives, or null for the few high bytes that would favour the low faces. */
export function faceOf(byte: number, sides: number): number | null {
  return byte < 256 - (256 % sides) ? (byte % sides) + 1 : null;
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
