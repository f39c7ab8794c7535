/** The tests keep every core busy, so V8's work on other threads is not free, and much of it would never pay. */
export const V8_FLAGS = [
  "--single-threaded-gc",
  "--min-semi-space-size=32",
  "--max-semi-space-size=32",
  "--no-wasm-tier-up",
  "--no-wasm-dynamic-tiering",
];
