// Lets a test skip a timeout. Unlike under a fake clock, time still passes, so sockets and retries work as usual.
import { promisify } from "node:util";

/** Follows the timeouts that are set from now until `restore`. */
export function skippableTimeouts() {
  const { setTimeout, clearTimeout } = globalThis;
  const pending = new Map();

  globalThis.clearTimeout = (timer) => {
    clearTimeout(pending.get(timer)?.early);
    pending.delete(timer);
    clearTimeout(timer);
  };
  globalThis.setTimeout = (callback, ms = 0, ...args) => {
    const fire = () => {
      globalThis.clearTimeout(timer);
      callback(...args);
    };
    const timer = setTimeout(fire, ms);
    pending.set(timer, { fire, leftMs: ms });
    return timer;
  };
  globalThis.setTimeout[promisify.custom] = (ms, value) =>
    new Promise((resolve) => globalThis.setTimeout(resolve, ms, value));

  return {
    /** The real time that has passed is not counted too, so that a slow test leaves later deadlines their full margin. */
    skip(ms) {
      for (const timeout of pending.values()) {
        timeout.leftMs -= ms;
        clearTimeout(timeout.early);
        timeout.early = setTimeout(timeout.fire, Math.max(0, timeout.leftMs)).unref();
      }
    },
    restore() {
      for (const { early } of pending.values()) clearTimeout(early);
      Object.assign(globalThis, { setTimeout, clearTimeout });
    },
  };
}
