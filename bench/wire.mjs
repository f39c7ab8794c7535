// Requests as bytes, for the callers that no HTTP client would imitate.
import { once } from "node:events";
import { connect } from "node:net";

export const CLOSE = "Connection: close";

export function head(line, token, ...headers) {
  const authorization = token ? [`Authorization: Bearer ${token}`] : [];
  return [`${line} HTTP/1.1`, "Host: bench", ...authorization, ...headers, "", ""].join("\r\n");
}

export function withBody(line, token, body, ...headers) {
  return head(line, token, "Content-Type: application/json", `Content-Length: ${body.length}`, ...headers) + body;
}

export async function openSocket(url) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1");
  await once(socket, "connect");
  return socket.on("error", () => undefined);
}

/** Sends a request `count` times without waiting. `textWith` makes it, with any more headers. */
export async function pipeline(url, textWith, count) {
  const socket = await openSocket(url);
  let received = "";
  socket.on("data", (bytes) => (received += bytes)).write(textWith().repeat(count - 1) + textWith(CLOSE));
  await once(socket, "close");
  if (received.split("HTTP/1.1 200").length - 1 !== count) throw new Error("Not every pipelined request succeeded");
}
