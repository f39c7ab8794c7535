// Each screen has its own address after the #, so a reload comes back to it.
import { useEffect, useState } from "preact/hooks";
import type { GameType } from "../client/index.js";

export const gameLink = ({ type, id }: { type: GameType; id: string }): string => `#/${type}/${id}`;

export const inviteLink = (code: string): string => `#/join/${encodeURIComponent(code)}`;

/** The code in whatever was typed or pasted: a code in any spacing, or a whole invite link. */
export function inviteCodeIn(text: string): string {
  return (/#\/join\/(\w+)/u.exec(text)?.[1] ?? text).replaceAll(/\W/gu, "");
}

export function useRoute(): string[] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const onChange = (): void => setHash(location.hash);
    addEventListener("hashchange", onChange);
    return () => removeEventListener("hashchange", onChange);
  }, []);
  return hash.split("/").slice(1);
}
