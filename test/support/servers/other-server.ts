import { once } from "node:events";
import { createServer } from "node:http";
import { atEnd } from "./database.js";

/** A server on loopback that answers as the test says. Returns its address. */
export async function serveWith(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  atEnd(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
