// Runs one of hogs.mjs: it prepares, says so, and does its worst when told.
import { once } from "node:events";
import { HOGS } from "./hogs.mjs";

const [url, name] = process.argv.slice(2);
const doWorst = await HOGS[name](url);
process.send("prepared");
await once(process, "message");
await doWorst();
process.exit();
