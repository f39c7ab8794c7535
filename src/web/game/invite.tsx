import type { JSX } from "preact";
import { inviteLink } from "../routes.js";
import { BASE_URL } from "../requests/connect.js";

const IS_THIS_COMPUTER = /^(?:localhost|127\.0\.0\.1|\[::1\])$/u;

export function Invite({ code }: { code: string }): JSX.Element {
  return (
    <>
      <p>Friends open this page on their own screens and type the code, or follow the link.</p>
      <p class="invite-code">{code.replace(/^.{5}/u, "$& ")}</p>
      <label>
        Invite link
        <input readOnly value={BASE_URL + inviteLink(code)} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      {IS_THIS_COMPUTER.test(location.hostname) && (
        <p class="hint">
          This address works only on this computer. For other screens, start the server with HOST=0.0.0.0 and open it by
          this computer's network address.
        </p>
      )}
    </>
  );
}
