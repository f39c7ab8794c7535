// Each screen has its own address after the #, so a reload comes back to it.
import { useEffect, useState } from "preact/hooks";
import type { GameType } from "../client/index.js";

export const gameLink = ({ type, id }: { type: GameType; id: string }): string => `#/${type}/${id}`;

export const inviteLink = (code: string): string => `#/join/${encodeURIComponent(code)}`;

export function useRoute(): string[] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const onChange = (): void => setHash(location.hash);
    addEventListener("hashchange", onChange);
    return () => removeEventListener("hashchange", onChange);
  }, []);
  return hash.split("/").slice(1);
}
