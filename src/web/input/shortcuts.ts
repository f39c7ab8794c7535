import { useEffect } from "preact/hooks";

/** While it is in use, a key presses the control that names it in `aria-keyshortcuts`, except during typing. */
export function useShortcuts(): void {
  useEffect(() => {
    function press({ key, target, repeat, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
      if (repeat || altKey || ctrlKey || metaKey) return;
      if (target instanceof Element && target.closest("dialog, select, input:not([type=radio])")) return;
      document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key.toUpperCase())}"]`)?.click();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
