// Debian's build of WebKit, the engine of every browser on an iPad, driven over the WebDriver protocol.
import { freePort } from "../../postgres/cluster.mjs";
import { atEnd, freshFolder } from "../../support/servers/database.js";
import { launch } from "../../support/servers/process.js";
import { eventually } from "../../support/calls/stream.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function startDriver() {
  const screen = launch(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x768x24"]);
  const display = await eventually(() => /^\d+(?=\n)/u.exec(screen.output.stdout)[0]);
  const port = await freePort();
  const driver = launch(["WebKitWebDriver", `--port=${port}`], { DISPLAY: `:${Number(display)}`, HOME: freshFolder() });
  return { url: `http://127.0.0.1:${port}`, programs: [driver, screen] };
}

export async function openInWebKit(address) {
  const { url, programs } = await startDriver();
  let base = url;
  async function send(method, path, body?) {
    const answer = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }
  atEnd(async () => {
    if (base !== url) await send("DELETE", "");
    for (const program of programs) await program.stop();
  });
  await eventually(() => send("GET", "/status"));
  base += `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  await send("POST", "/url", { url: address });

  const find = async (xpath) =>
    `/element/${(await send("POST", "/element", { using: "xpath", value: xpath }))[ELEMENT]}`;
  const run = (script) => send("POST", "/execute/sync", { script, args: [] });
  return {
    run,
    text: async () => (await run("return document.body.innerText")).replaceAll(/\s+/gu, " "),
    type: (name, text) =>
      eventually(async () => send("POST", `${await find(`//input[@name="${name}"]`)}/value`, { text })),
    /** `test` is an XPath condition on a button or a link. */
    press: (test) =>
      eventually(async () => send("POST", `${await find(`(//button | //a)[not(@data-settling)][${test}]`)}/click`, {})),
  };
}
