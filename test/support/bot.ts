import { readFileSync } from "node:fs";

/** The craps bot, as docs/client.md prints it. */
export const BOT = /```js\n(.+?)```/su.exec(readFileSync(new URL("../../docs/client.md", import.meta.url), "utf8"))[1];
