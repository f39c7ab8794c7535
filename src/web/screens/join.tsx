import type { JSX } from "preact";
import { type Schemas, unwrap } from "../../client/index.js";
import { useLoaded } from "../hooks.js";
import { Form, Pending, Title } from "../parts/page.js";
import { gameLink } from "../routes.js";
import { takeSeat } from "../seating.js";
import { useSession } from "../session.js";
import { figure, GAME_NAMES } from "../words.js";

/** What a player should know before sitting down, above all what it can cost. */
function termsOf({ type, rules, turnSeconds, loaded }: Schemas["Invite"]): string[] {
  const terms =
    type === "craps"
      ? [`The ${rules.variant} game, with ${rules.odds}× odds.`, `The smallest bet is ${figure(rules.minBet)}.`]
      : [
          `Make the ${rules.goal} number${rules.target === null ? "" : ` to ${rules.target}`} from ${rules.dice} ${rules.dice === 1 ? "die" : "dice"}.`,
          rules.stake > 0 ? `Each round costs a stake of ${figure(rules.stake)}.` : "It is played for points.",
        ];
  if (turnSeconds !== null) terms.push(`You have ${figure(turnSeconds)} seconds for a turn.`);
  if (loaded) terms.push("Its dice are loaded, so its rolls cannot be verified.");
  return terms;
}

export function Join({ code }: { code: string }): JSX.Element {
  const session = useSession();
  const { value: invite, failure } = useLoaded(
    () => unwrap(session.client.GET("/v1/invites/{code}", { params: { path: { code } } })),
    [],
  );
  if (!invite) return <Pending failure={failure} />;
  const game = { type: invite.type, id: invite.gameId };
  async function join(): Promise<void> {
    await takeSeat(session, game, code);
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
