// The package's `dicehall/client`.
export { type Client, type ClientOptions, createClient, eachItem } from "./client.js";
export type { AnyUpdate, FollowAllOptions, FollowOptions, Update } from "./following.js";
export { ProblemError, unwrap } from "./problems.js";
export type { components, operations, paths } from "./schema.js";
export type { EventOf, GameOf, GameType, Schemas } from "./types.js";
export {
  type Checkpoint,
  type DieWorking,
  type Hashes,
  type Proof,
  type Verdict,
  type VerifiableEvent,
  VerificationError,
  Verifier,
  workingOf,
} from "./verifier.js";
