// The address in the QR codes. The page's own is no use to a tablet if it means "this computer".
import type { JSX } from "preact";
import { type Field, Form } from "../../parts/form.js";
import { Panel } from "../../parts/page.js";
import { BASE_URL } from "../../requests/connect.js";
import { storageChanged, useStored } from "../../tabs/storage.js";

const ADDRESS = "dicehall.tabletAddress";
const THIS_COMPUTER = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/u;

export function useAddress(): string {
  return useStored(() => localStorage.getItem(ADDRESS)) ?? BASE_URL;
}

async function save(field: Field): Promise<void> {
  const typed = field("address");
  const isWhole = /^https?:\/\//iu.test(typed);
  const text = isWhole ? typed : `${location.protocol}//${typed}`;
  if (!URL.canParse(text) || /\s/u.test(text)) throw new Error("That is not an address. It looks like 192.168.1.20.");
  const url = new URL(text);
  if (THIS_COMPUTER.test(url.hostname)) throw new Error("That address also works only on this computer.");
  if (!isWhole) url.port ||= location.port;
  localStorage.setItem(ADDRESS, url.origin + new URL(BASE_URL).pathname);
  storageChanged();
}

export function AddressAdvice(): JSX.Element | null {
  const address = useAddress();
  if (!THIS_COMPUTER.test(location.hostname)) return null;
  return (
    <div class="advice">
      <Panel title={address === BASE_URL ? "Tablets cannot open these codes yet" : `The codes lead to ${address}`}>
        {address === BASE_URL && (
          <p class="failure">This page is open at {location.hostname}, which works only on this computer.</p>
        )}
        <p>
          The tablets must be on the same network, and the server must be started with the setting HOST=0.0.0.0. Find
          this computer's IP address in its Wi-Fi or network settings, and type it here.
        </p>
        <Form class="field-and-button" onSubmit={save}>
          <label>
            This computer's network address
            <input name="address" required autocapitalize="off" spellcheck={false} placeholder="192.168.1.20" />
          </label>
          <button class="button">Use it</button>
        </Form>
      </Panel>
    </div>
  );
}
