/** Like `Promise.all`, but no work outlasts it. Of several failures it throws the first in the list, which may have caused the others. */
export async function allFinished(...works: Promise<unknown>[]): Promise<void> {
  for (const result of await Promise.allSettled(works)) if (result.status === "rejected") throw result.reason;
}
