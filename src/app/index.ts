// The package's main export.
import type { FastifyInstance } from "fastify";
import { openHall } from "./hall.js";
import { serveHall } from "./plugin.js";
import { parseSettings, type SettingValues } from "./settings.js";

export interface DicehallOptions {
  /** By the names of the environment variables. The environment itself, and .env, are not read. */
  settings?: SettingValues;
}

/** Dicehall as a Fastify plugin. Its hooks, parsers and headers stay inside its prefix, and it closes with the app. */
export default async function dicehall(app: FastifyInstance, options: DicehallOptions): Promise<void> {
  const settings = parseSettings(options.settings ?? {});
  const logLevel = options.settings?.LOG_LEVEL ? settings.LOG_LEVEL : undefined;
  await serveHall(app, { hall: await openHall(settings), settings, logLevel });
}
