import { PassThrough, type Readable } from "node:stream";
import type { FastifyReply, FastifyRequest } from "fastify";
import { partyOf } from "../../hall/core/callers.js";
import { whenClosed } from "../answers/closing.js";
import { MAX_BODY_BYTES } from "../answers/problems.js";
import { bodyBytesOf, SHORT_BODY_BYTES } from "./body-length.js";

/**
 * Makes a `preParsing` hook that takes a household's long requests one at a time. The bodies of those that wait stay
 * with their senders, and are not parsed in the middle of an earlier one's transaction.
 */
export function oneAtATime(): (request: FastifyRequest, reply: FastifyReply, body: Readable) => Promise<Readable> {
  const lastAnswers = new Map<string, Promise<void>>();
  return async (request, reply, body) => {
    // A bot imports one player for each message, and those should share commits.
    if (bodyBytesOf(request) <= SHORT_BODY_BYTES) return body;
    const { household } = partyOf(request.dicehallCaller);
    const earlier = lastAnswers.get(household);
    const answered = Promise.all([earlier, whenClosed(reply)]).then(() => {
      if (lastAnswers.get(household) === answered) lastAnswers.delete(household);
    });
    lastAnswers.set(household, answered);
    // A body of the usual size is taken in meanwhile, so that its request does not time out.
    const buffered = body.pipe(new PassThrough({ highWaterMark: MAX_BODY_BYTES }));
    await earlier;
    return buffered;
  };
}
