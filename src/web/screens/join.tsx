import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../client/index.js";
import { aimInWords } from "../beat-that/words.js";
import { takeSeat } from "../game/seating.js";
import { Form } from "../parts/form.js";
import { Failure } from "../parts/notes.js";
import { Pending, Title } from "../parts/page.js";
import { useLoaded } from "../requests/loading.js";
import { explained, isRefusal } from "../requests/reasons.js";
import { gameLink } from "../routes.js";
import { useSession } from "../session.js";
import { figure, GAME_NAMES, inCoins, inDice } from "../words.js";
import { InviteForm, readInvite, UNKNOWN_CODE } from "./invite-form.js";

/** What a player should know before sitting down, above all what it can cost. */
function termsOf({ type, rules, turnSeconds, loaded }: Schemas["Invite"]): string[] {
  const terms =
    type === "craps"
      ? [`The ${rules.variant} game, with ${rules.odds}× odds.`, `The smallest bet is ${figure(rules.minBet)}.`]
      : [
          `Make ${aimInWords(rules)} from ${inDice(rules.dice)}.`,
          rules.stake > 0 ? `Each round costs a stake of ${inCoins(rules.stake)}.` : "It is played for points.",
        ];
  if (turnSeconds !== null) terms.push(`You have ${figure(turnSeconds)} seconds for a turn.`);
  if (loaded) terms.push("Its dice are loaded, so its rolls cannot be verified.");
  return terms;
}

function NoSeat({ title, reason, code }: { title: string; reason: string; code?: string }): JSX.Element {
  const [isEdited, setEdited] = useState(false);
  return (
    <main class="narrow">
      <Title>{title}</Title>
      <div class="panel">
        <Failure reason={isEdited ? undefined : reason} />
        <InviteForm code={code} onEdit={() => setEdited(true)} />
      </div>
      <a class="button" href="#/">
        Back to the start
      </a>
    </main>
  );
}

function Offer({ code, invite }: { code: string; invite: Schemas["Invite"] }): JSX.Element {
  const session = useSession();
  if (invite.status === "ended")
    return (
      <NoSeat title="That game is over" reason="Nobody can join it now. Ask the host for the code of a new game." />
    );
  const game = { ...invite, id: invite.gameId };
  async function join(): Promise<void> {
    await takeSeat(session, game, { inviteCode: code })
      .catch((error: unknown) => {
        if (!isRefusal(error, "already-seated")) throw error;
      })
      .catch(explained({ "not-found": UNKNOWN_CODE }));
    location.replace(gameLink(game));
  }
  return (
    <main class="narrow">
      <Title>{`Join ${invite.name ?? GAME_NAMES[invite.type]}`}</Title>
      <Form class="panel stack" onSubmit={join}>
        {termsOf(invite).map((term) => (
          <p>{term}</p>
        ))}
        <button class="button primary">Take a seat</button>
      </Form>
    </main>
  );
}

export function Join({ code }: { code: string }): JSX.Element {
  const { client } = useSession();
  const loaded = useLoaded(() => readInvite(client, code), []);
  if (loaded.value) return <Offer code={code} invite={loaded.value} />;
  if (loaded.failure === UNKNOWN_CODE) return <NoSeat title="Join a friend" reason={UNKNOWN_CODE} code={code} />;
  return <Pending loaded={loaded} />;
}
