/**
 * Awaits statements that were sent without waiting for each other, and so share one round trip.
 * None outlasts it, and of several failures it throws the first, which caused the others.
 */
export async function inOneTrip(...statements: Promise<unknown>[]): Promise<void> {
  for (const result of await Promise.allSettled(statements)) if (result.status === "rejected") throw result.reason;
}
