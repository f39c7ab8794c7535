// A table's token travels after the # of its link, which a browser never sends to a server.
import { useLayoutEffect, useState } from "preact/hooks";

const ROUTE = "#/table";
/** In `sessionStorage`, so it lasts through a reload, stays in its tab, and leaves the saved player alone. */
const TOKEN = "dicehall.tableToken";

export const tabletLink = (address: string, token: string): string => `${address}${ROUTE}/${token}`;

function takeToken(): string | null {
  if (location.hash.startsWith(`${ROUTE}/`)) {
    sessionStorage.setItem(TOKEN, location.hash.slice(ROUTE.length + 1).replace(/[^\w-].*/u, ""));
    history.replaceState(null, "", ROUTE);
  }
  return sessionStorage.getItem(TOKEN);
}

/** The token of the last link that this tab opened. It is taken out of the address bar. */
export function useTableToken(): string | null {
  const [token, setToken] = useState(takeToken);
  useLayoutEffect(() => {
    const stop = new AbortController();
    addEventListener("hashchange", () => setToken(takeToken()), stop);
    return () => stop.abort();
  }, []);
  return token;
}
