// Checks a game's dice from its events alone, trusting nothing that the server says about them.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Draw, drawMessage, faceOf, facesOf, type Hmac, MAX_SIDES } from "../rules/dice.js";

export interface Hashes {
  hmac: Hmac;
  /** The SHA-256 of some bytes, both in hex. */
  sha256: (hex: string) => string;
}

/** These also work in a page served over plain HTTP, which has no `crypto.subtle`. */
const PORTABLE_HASHES: Hashes = {
  hmac: (keyHex, message) => hmac(sha256, hexToBytes(keyHex), utf8ToBytes(message)),
  sha256: (hex) => bytesToHex(sha256(hexToBytes(hex))),
};

/** What the verifier reads of an event. Every game's events fit: one that has `dice` is a roll, whatever its name. */
export interface VerifiableEvent extends Partial<Draw> {
  seq: number;
  type: string;
  commitment?: string;
  nextCommitment?: string;
  loaded?: boolean;
  rules?: { sides?: number };
  dice?: readonly number[];
  total?: number;
  nextShooterId?: string;
}

/** A state to start from instead of the `created` event. A game returned by the API fits this type. */
export interface Checkpoint {
  id: string;
  version: number;
  commitment: string;
  loaded: boolean;
}

/** What a roll was checked against. */
export interface Proof extends Draw {
  commitment: string;
  /** How many dice the draw had given before this roll. */
  diceBefore: number;
  dice: readonly number[];
}

export interface Verdict {
  gameId: string;
  /** The seq of the last event. */
  version: number;
  /** The number of the last draw, or 0. */
  draws: number;
  rolls: number;
  reseeds: number;
  commitment: string;
  /** False for a loaded game: its seeds and numbering hold, but its dice did not come from them. */
  verified: boolean;
}

export class VerificationError extends Error {
  override readonly name = "VerificationError";

  constructor(
    readonly seq: number,
    reason: string,
  ) {
    super(`At seq ${seq}: ${reason}`);
  }
}

const HASH_LENGTH = 64;
const NOT_HEX = /[^\da-f]/u;
const CRAPS_SIDES = 6;

function hashIn(event: VerifiableEvent, field: "commitment" | "nextCommitment" | "serverSeed"): string {
  const hash = event[field];
  if (hash?.length === HASH_LENGTH && !NOT_HEX.test(hash)) return hash;
  throw new VerificationError(event.seq, `${field} is not 32 bytes in hex.`);
}

interface OpenDraw {
  seq: number;
  draw: Draw;
  commitment: string;
  faces: Generator<number, never>;
  used: number;
}

/** Takes a game's events one at a time, in constant memory. Do not reuse it after it has thrown. */
export class Verifier {
  private readonly hashes: Hashes;
  private game: Checkpoint | undefined;
  private open: OpenDraw | undefined;
  /** A checkpoint says neither of these, so they are learnt from the first draw after it. */
  private draws: number | undefined;
  private sides: number | undefined;
  private rolls = 0;
  private reseeds = 0;

  constructor({ from, hashes = PORTABLE_HASHES }: { from?: Checkpoint; hashes?: Hashes } = {}) {
    this.hashes = hashes;
    this.game = from && { id: from.id, version: from.version, commitment: from.commitment, loaded: from.loaded };
  }

  /** Throws a VerificationError if the event is wrong. For a fair roll, returns its proof. */
  check(event: VerifiableEvent): Proof | undefined {
    const due = (this.game?.version ?? 0) + 1;
    if (event.seq !== due) throw new VerificationError(due, `the event is missing; seq ${event.seq} is in its place.`);
    if (!this.game) {
      this.begin(event);
      return undefined;
    }
    this.game.version = due;
    switch (event.type) {
      case "created":
        throw new VerificationError(due, "the game is created a second time.");
      case "drawn":
        this.draw(this.game, event);
        break;
      case "reseeded":
        this.closeDraw();
        this.game.commitment = hashIn(event, "commitment");
        this.reseeds++;
        break;
      default:
        if (event.rules) this.sides = event.rules.sides;
        if (event.dice) return this.roll(this.game, event);
    }
    return undefined;
  }

  /** Call it after the last event. */
  finish(): Verdict {
    if (!this.game) throw new VerificationError(1, "there are no events.");
    this.closeDraw();
    const { game, draws = 0, rolls, reseeds } = this;
    const { id: gameId, version, commitment, loaded } = game;
    return { gameId, version, draws, rolls, reseeds, commitment, verified: !loaded };
  }

  private begin(event: VerifiableEvent): void {
    const { seq, type, gameId, loaded = false } = event;
    if (type !== "created" || gameId === undefined)
      throw new VerificationError(seq, "a game starts with a created event that gives its id.");
    this.game = { id: gameId, version: seq, commitment: hashIn(event, "commitment"), loaded };
    this.draws = 0;
  }

  private draw(game: Checkpoint, event: VerifiableEvent): void {
    this.closeDraw();
    const { seq, draw: number, sides = 0, clientSeeds } = event;
    if (number === undefined || clientSeeds === undefined)
      throw new VerificationError(seq, "the draw lacks its number or its client seeds.");
    if (this.draws !== undefined && number !== this.draws + 1)
      throw new VerificationError(seq, `draw ${this.draws + 1} is missing; draw ${number} is in its place.`);
    // The sides are not hashed, so a server that could change them at will could choose among several rolls.
    if (!Number.isInteger(sides) || sides < 2 || sides > MAX_SIDES || sides !== (this.sides ?? sides))
      throw new VerificationError(seq, `the game's dice do not have ${sides} sides.`);
    const serverSeed = hashIn(event, "serverSeed");
    const { commitment } = game;
    if (this.hashes.sha256(serverSeed) !== commitment)
      throw new VerificationError(seq, `the seed of draw ${number} is not the one that the server committed to.`);

    const draw = { gameId: game.id, draw: number, sides, serverSeed, clientSeeds };
    this.open = { seq, draw, commitment, faces: facesOf(draw, this.hashes.hmac), used: 0 };
    this.draws = number;
    this.sides = sides;
    game.commitment = hashIn(event, "nextCommitment");
  }

  /** A draw without dice would be a result that the server looked at and threw away. */
  private closeDraw(): void {
    if (this.open?.used === 0) throw new VerificationError(this.open.seq, `draw ${this.open.draw.draw} has no roll.`);
    this.open = undefined;
  }

  private roll(game: Checkpoint, { seq, dice = [], total, nextShooterId }: VerifiableEvent): Proof | undefined {
    const { open } = this;
    if (!open) throw new VerificationError(seq, "the roll's draw is missing.");
    if (dice.length === 0) throw new VerificationError(seq, "the roll has no dice.");
    if (total !== undefined && total !== dice.reduce((sum, die) => sum + die))
      throw new VerificationError(seq, `the total ${total} is not the sum of the dice ${dice.join(", ")}.`);
    // Only craps has a shooter, and its rules do not state the sides.
    if (nextShooterId !== undefined && open.draw.sides !== CRAPS_SIDES)
      throw new VerificationError(seq, `craps is played with six-sided dice, not with ${open.draw.sides} sides.`);
    const diceBefore = open.used;
    open.used += dice.length;
    this.rolls++;
    if (game.loaded) return undefined;

    const fair = dice.map(() => open.faces.next().value);
    if (fair.some((face, index) => face !== dice[index]))
      throw new VerificationError(
        seq,
        `the dice are ${dice.join(", ")}, but draw ${open.draw.draw} gives ${fair.join(", ")}.`,
      );
    const { gameId, draw, sides, serverSeed, clientSeeds } = open.draw;
    return { gameId, draw, sides, serverSeed, clientSeeds, commitment: open.commitment, diceBefore, dice };
  }
}

/** Where one die came from. */
export interface DieWorking {
  message: string;
  /** The HMAC of the message, in hex. */
  block: string;
  /** Which of its bytes gave the die, from 0. */
  position: number;
  byte: number;
  face: number;
}

/** The arithmetic behind each die of a proof, for showing to a person. */
export function workingOf(proof: Proof): DieWorking[] {
  const end = proof.diceBefore + proof.dice.length;
  const workings: DieWorking[] = [];
  for (let index = 0; workings.length < end; index++) {
    const message = drawMessage(proof, index);
    const bytes = PORTABLE_HASHES.hmac(proof.serverSeed, message);
    const block = bytesToHex(bytes);
    for (const [position, byte] of bytes.entries()) {
      const face = faceOf(byte, proof.sides);
      if (face !== null) workings.push({ message, block, position, byte, face });
    }
  }
  return workings.slice(proof.diceBefore, end);
}
