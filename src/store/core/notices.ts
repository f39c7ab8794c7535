// What a commit tells every server's streams.
import { z } from "zod";

const ActionNotice = z.object({
  gameId: z.string(),
  type: z.string(),
  /** The action made the events from `after` + 1 to `until`. */
  after: z.int(),
  until: z.int(),
  /** The host, those who sit in the game or have just left it, and their managers. */
  audience: z.array(z.string()),
});
export type ActionNotice = z.infer<typeof ActionNotice>;

/** An action, or a household that has lost some tokens. */
export const Notice = z.union([ActionNotice, z.object({ householdId: z.string() })]);
export type Notice = z.infer<typeof Notice>;

export interface Listener {
  /** Notices come in the order of their commits. `isOwn` says whether this server made them. */
  committed(notices: Notice[], isOwn: boolean): void;
  /** Notices may have been lost, so anything may have changed. */
  missed(): void;
}
