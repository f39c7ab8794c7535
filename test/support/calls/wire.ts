// HTTP by hand, for requests that no client would send, and for several that must arrive in one packet.
import { once } from "node:events";
import { connect } from "node:net";
import { atEnd } from "../servers/database.js";

/** Opens a connection and sends `text`. `closed` gives all that came back. */
export async function openWire({ url }, text = "") {
  const socket = connect(Number(new URL(url).port), "127.0.0.1");
  atEnd(() => void socket.destroy());
  await once(socket, "connect");
  const closed = new Promise((resolve) => socket.once("close", () => resolve(wire.received)));
  const wire = { socket, received: "", closed };
  socket.on("error", () => {}).on("data", (bytes) => (wire.received += bytes));
  socket.write(text);
  return wire;
}

export function requestText(method, path, parts = {}) {
  const { token, body, headers } = parts;
  const json = body === undefined ? "" : JSON.stringify(body);
  const fields = {
    Host: "dicehall",
    ...(token && { Authorization: `Bearer ${token}` }),
    "Content-Type": "application/json",
    "Content-Length": Buffer.byteLength(json),
    ...headers,
  };
  const lines = Object.entries(fields).map((field) => `${field.join(": ")}\r\n`);
  return `${method} ${path} HTTP/1.1\r\n${lines.join("")}\r\n${json}`;
}

/** The status and JSON body of each answer in what a wire received. */
export function answersIn(text) {
  return text
    .split(/HTTP\/1\.1 (?=\d{3} )/u)
    .slice(1)
    .map((answer) => ({
      status: Number(answer.slice(0, 3)),
      body: JSON.parse(answer.split("\r\n\r\n")[1] || "null"),
    }));
}
