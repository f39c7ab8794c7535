import { z } from "zod";
import { MAX_FUNDED_BALANCE } from "../rules/coins.js";
import { DatabaseUrl } from "../store/core/database-url.js";
import { loadEnvFile } from "./env-file.js";

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/u, error).transform(Number).pipe(z.number(error).min(min, error).max(max, error));
}

function oneOf<const Values extends readonly string[]>(values: Values): z.ZodEnum<z.core.util.ToEnum<Values[number]>> {
  return z.enum(values, `must be one of ${values.join(", ")}`);
}

function commaList(text: string): string[] {
  return text.split(",").map((item) => item.trim());
}

const LOCALHOST = /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/u;
const Origins = z.array(z.url().regex(/^[a-z][a-z0-9+.-]*:\/\/[^\s/*?#@]+\/?$/iu));
const Proxies = z.array(
  z
    .union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(["loopback", "linklocal", "uniquelocal"])])
    // Trusting every address would let each client choose its own.
    .refine((range) => !range.endsWith("/0")),
);

/** As a browser sends it: in lower case, without a default port or a slash. */
function originOf(url: string): string {
  const { protocol, host } = new URL(url);
  return `${protocol}//${host}`;
}

const Settings = z.object({
  HOST: z.string().default("127.0.0.1"),
  PORT: wholeNumber(0, 65_535).default(3000),
  BASE_PATH: z
    .string()
    .regex(/^(?:\/[\w~-][\w.~-]*)*\/?$/u, "must be a path such as /dice")
    .transform((path) => path.replace(/\/$/u, ""))
    .default(""),
  DATABASE_URL: DatabaseUrl.default("file:./dicehall.db"),
  OPERATOR_KEY: z
    .string()
    .regex(/^[!-~]{32,}$/u, "must be at least 32 ASCII characters, without spaces")
    .optional(),
  SIGNUP: oneOf(["open", "closed"]).default("open"),
  MAX_OPENING_BALANCE: wholeNumber(0, MAX_FUNDED_BALANCE).default(1_000_000),
  RATE_LIMIT: wholeNumber(0, 1_000_000_000).default(6000),
  MAX_STREAMS: wholeNumber(0, 1_000_000).default(10_000),
  CORS_ORIGINS: z
    .string()
    .refine(
      (text) => text === "*" || Origins.safeParse(commaList(text)).success,
      "must be * or a comma-separated list of origins, such as https://example.org",
    )
    .transform((text): "*" | (string | RegExp)[] => (text === "*" ? "*" : commaList(text).map(originOf)))
    .default([LOCALHOST]),
  TRUST_PROXY: z
    .union(
      [
        z.stringbool(),
        z
          .string()
          .refine((text) => Proxies.safeParse(commaList(text)).success, { abort: true })
          .transform(commaList),
      ],
      "must be true, false or a comma-separated list of the proxies' addresses",
    )
    .default(false),
  LOG_LEVEL: oneOf(["trace", "debug", "info", "warn", "error", "fatal", "silent"]).default("info"),
  ALLOW_LOADED_DICE: z.stringbool("must be true or false").default(false),
});
export type Settings = z.infer<typeof Settings>;

/** Settings as they are written. An empty value means the default. */
export type SettingValues = { [Name in keyof Settings]?: string | number | boolean | undefined };

const NAMES = Settings.keyof().options;

/** The error never quotes a value, which could be a password. */
export function parseSettings(values: SettingValues): Settings {
  const texts = Object.entries(values).map(([name, value]) => [name, String(value ?? "") || undefined] as const);
  const unknown = texts.find(([name]) => !Object.hasOwn(Settings.shape, name))?.[0];
  if (unknown !== undefined) throw new Error(`There is no setting ${unknown}. The settings are ${NAMES.join(", ")}.`);
  const result = Settings.safeParse(Object.fromEntries(texts));
  if (result.success) return result.data;
  throw new Error(`${result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`).join("; ")}.`);
}

/** From the environment, and where it has none, from the file .env in the working directory. */
export function readSettingValues(): SettingValues {
  loadEnvFile();
  return Object.fromEntries(NAMES.map((name) => [name, process.env[name]]));
}

export function readSettings(): Settings {
  return parseSettings(readSettingValues());
}
