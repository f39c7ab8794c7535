import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startApp } from "../support/servers/app.js";
import { dicehallHere } from "../support/servers/command.js";
import { atEnd, freshFolder } from "../support/servers/database.js";
import { launch } from "../support/servers/process.js";
import { startCluster } from "./cluster.mjs";

const PAGE = readFileSync(new URL("../../docs/deploying.md", import.meta.url), "utf8");
const [OPTIONS] = /\?sslmode=\S+sslrootcert=/u.exec(PAGE);

function selfSigned() {
  const cwd = freshFolder();
  const request = "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=localhost";
  execFileSync("openssl", request.split(" "), { cwd, stdio: "ignore" });
  const [key, cert] = ["key", "cert"].map((name) => readFileSync(join(cwd, name)));
  return { path: join(cwd, "cert"), files: { key, cert } };
}

test("the TLS URL of the docs works for Dicehall and pg_dump, and both check the certificate and its name", async () => {
  const [ours, another] = [selfSigned(), selfSigned()];
  const cluster = await startCluster({
    files: { ...ours.files, hba: "hostssl all all all scram-sha-256\n" },
    moreSettings: ["ssl=on", "ssl_key_file=../key", "ssl_cert_file=../cert", "hba_file=hba"],
  });
  atEnd(() => cluster.stop());
  const urlFor = (host, { path }) => cluster.url.replace("127.0.0.1", host) + OPTIONS + path;
  const dump = (url) => launch(["pg_dump", url]).exit;

  const DATABASE_URL = urlFor("localhost", ours);
  const ana = await (await startApp({ DATABASE_URL })).signUp();
  expect(await dicehallHere(["audit"], { DATABASE_URL })).toMatchObject({ code: 0, stderr: "" });
  expect(await dump(DATABASE_URL)).toEqual({ code: 0, stdout: expect.stringContaining(ana.id), stderr: "" });

  for (const wrong of [urlFor("localhost", another), urlFor("127.0.0.1", ours)]) {
    await expect(startApp({ DATABASE_URL: wrong })).rejects.toThrow(/certificate/u);
    expect(await dump(wrong)).toMatchObject({ code: 1, stderr: expect.stringContaining("certificate") });
  }
});
