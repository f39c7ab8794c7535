import { hash, randomBytes } from "node:crypto";

export function newSecret(): string {
  return `dh_${randomBytes(32).toString("base64url")}`;
}

export function digest(text: string): string {
  return hash("sha256", text, "base64url");
}

/** Compares hashes, so that the time taken reveals nothing about the secret. */
export function matchesSecret(sent: string | undefined, secret: string): boolean {
  return sent !== undefined && digest(sent) === digest(secret);
}
