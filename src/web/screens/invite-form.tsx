import type { JSX } from "preact";
import { type Client, type Schemas, unwrap } from "../../client/index.js";
import { type Field, Form } from "../parts/form.js";
import { explained } from "../requests/reasons.js";
import { inviteCodeIn, inviteLink } from "../routes.js";
import { useSession } from "../session.js";

export const UNKNOWN_CODE = "No game has that code. Check each letter, or ask the host for a new one.";

export async function readInvite(client: Client, code: string): Promise<Schemas["Invite"]> {
  if (code === "") throw new Error(UNKNOWN_CODE);
  const answer = client.GET("/v1/invites/{code}", { params: { path: { code } } });
  return unwrap(answer).catch(explained({ "not-found": UNKNOWN_CODE }));
}

/** It looks the code up before it goes anywhere, so that a mistyped one can be mended in place. */
export function InviteForm({ code = "", onEdit }: { code?: string; onEdit?: () => void }): JSX.Element {
  const { client } = useSession();
  async function find(field: Field): Promise<void> {
    const typed = inviteCodeIn(field("code"));
    await readInvite(client, typed);
    location.assign(inviteLink(typed));
  }
  return (
    <Form class="field-and-button" onSubmit={find}>
      <label>
        Invite code or link
        <input
          name="code"
          required
          defaultValue={code}
          onInput={onEdit}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
        />
      </label>
      <button class="button">Find game</button>
    </Form>
  );
}
