import compress from "@fastify/compress";
import fp from "fastify-plugin";

/** Above the size of an ordinary roll's answer, which would cost more to compress than to send. */
const MIN_BYTES = 4096;

export const compression = fp(async (app) => {
  // It cannot be registered inside itself, so in an app that has it, the app's settings apply.
  if (app.hasReplyDecorator("compress")) return;
  await app.register(compress, { threshold: MIN_BYTES, encodings: ["gzip"], globalDecompression: false });
});
