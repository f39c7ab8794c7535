import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { freePort } from "../../postgres/cluster.mjs";
import { atEnd, freshFolder } from "../../support/servers/database.js";
import { launch } from "../../support/servers/process.js";
import { eventually } from "../../support/calls/stream.js";

/** nginx with the `location` block of docs/deploying.md, under a path, or under "" for the root. Returns its address. */
export async function nginxFor(upstream, path) {
  const page = readFileSync(new URL("../../../docs/deploying.md", import.meta.url), "utf8");
  const [, proxying] = /location \/ (\{.+?\})/su.exec(page);
  const [folder, port] = [freshFolder(), await freePort()];
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const config = `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${temporary.join(" ")}
      upstream dicehall { server ${new URL(upstream).host}; keepalive 32; }
      server { listen 127.0.0.1:${port}; location ${path}/ ${proxying} ${path && "location / { return 418; }"} }
    }`;
  writeFileSync(join(folder, "nginx.conf"), config);
  const PATH = [process.env.PATH, "/usr/sbin"].join(delimiter);
  const nginx = launch(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"], { PATH });
  atEnd(() => nginx.stop());
  const url = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(url));
  return url;
}
