// The tokens that this browser keeps. The web table and Swagger UI share them.

const TOKEN = "dicehall.token";
const EARLIER = "dicehall.earlierTokens";
const MAX_EARLIER = 40;

export function savedToken(): string | null {
  return localStorage.getItem(TOKEN);
}

/** Those that another sign-in has replaced, the latest first. */
export function earlierTokens(): string[] {
  return localStorage.getItem(EARLIER)?.split(" ").filter(Boolean) ?? [];
}

/** A token is its player's only way back, so the one that is replaced is kept too. */
function keepAllBut(token: string | null): void {
  const others = [savedToken() ?? token, ...earlierTokens()].filter((other) => other !== token);
  localStorage.setItem(EARLIER, others.slice(0, MAX_EARLIER).join(" "));
}

export function saveToken(token: string): void {
  keepAllBut(token);
  localStorage.setItem(TOKEN, token);
}

/** Leaves nobody signed in, and keeps the token among the earlier ones. */
export function setTokenAside(): void {
  keepAllBut(null);
  forgetToken();
}

export function forgetToken(): void {
  localStorage.removeItem(TOKEN);
}

/** On a shared computer, signing out must leave no way in. */
export function forgetAllTokens(): void {
  forgetToken();
  localStorage.removeItem(EARLIER);
}
