import { useLayoutEffect, useState } from "preact/hooks";

/** A browser reports a change of `localStorage` only to the other tabs. This reports it to this one. */
export function storageChanged(): void {
  dispatchEvent(new Event("storage"));
}

/** A value read from `localStorage`, kept in step with every tab. */
export function useStored<T extends string | boolean | null>(read: () => T): T {
  const [value, setValue] = useState(read);
  useLayoutEffect(() => {
    const stop = new AbortController();
    // A page that comes back by the Back button has missed the changes meanwhile.
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => setValue(read), stop);
    return () => stop.abort();
  }, []);
  return value;
}
