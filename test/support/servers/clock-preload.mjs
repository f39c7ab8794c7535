// Loaded into a server's process before the server, so that its test can move its clock. See `startProcess`.
import { skippableTimeouts } from "./clock.mjs";

let aheadMs = Number(process.env.TEST_CLOCK_AHEAD_MS);
for (const clock of [Date, performance]) {
  const now = clock.now.bind(clock);
  clock.now = () => now() + aheadMs;
}

const timeouts = skippableTimeouts();
AbortSignal.timeout = (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException("The time is up", "TimeoutError")), ms).unref();
  return controller.signal;
};

process.on("message", (ms) => {
  aheadMs += ms;
  timeouts.skip(ms);
  // After this turn of the event loop, so that what was sent to the server before has been read too.
  setImmediate(() => process.send("moved", () => {}));
});
process.channel.unref();
