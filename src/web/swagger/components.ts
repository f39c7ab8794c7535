// Each of these wraps one of Swagger UI's own React components.
import { backToGuide } from "./guide.js";
import type { SignedIn, SignIn } from "./sign-in.js";
import { storyOf } from "./story.js";
import type { Component, Immutable, Response, System } from "./system.js";

type Wrapper<Props> = (Original: Component<Props>, system: System) => Component<Props>;

/** What happened, in words, right under the Execute button. */
export const withStory: Wrapper<{ tryItOutResponse?: Immutable<Response> }> =
  (Original, { React }) =>
  (props) => {
    const { createElement: h } = React;
    const answered = props.tryItOutResponse;
    const lines = answered ? storyOf(answered.toJS()) : [];
    const told =
      lines.length > 0 &&
      h(
        "div",
        null,
        lines.map((line, key) => h("p", { key }, line)),
      );
    const story = h("div", { className: "story", role: "status" }, told);
    const back = answered && h("button", { className: "link back", onClick: backToGuide }, "Back to the guide");
    return h(React.Fragment, null, story, back, h(Original, props));
  };

/** A problem takes one line until its examples are asked for. */
export const withFoldedProblems: Wrapper<{ code: string; response: Immutable<{ description: string }> }> =
  (Original, { React }) =>
  (props) => {
    const { createElement: h } = React;
    const [isOpen, setOpen] = React.useState(false);
    if (isOpen || Number(props.code) < 400) return h(Original, props);
    const codes = props.response.get("description").replaceAll("`", "");
    const unfold = h("button", { className: "link", onClick: () => setOpen(true) }, "Show example");
    return h(
      "tr",
      { className: "response folded" },
      h("td", { className: "response-col_status" }, props.code),
      h("td", { colSpan: 2 }, h("code", null, codes), " ", unfold),
    );
  };

/** Namesakes are told apart by the end of their ids. */
function labelOf({ id, name }: SignedIn["player"], players: SignedIn["player"][]): string {
  return players.some((other) => other.name === name && other.id !== id) ? `${name} (…${id.slice(-4)})` : name;
}

/** Says whose token is in use, and offers those that it has replaced. */
export const withPlayer =
  (signIn: SignIn): Wrapper<object> =>
  (Original, { React }) =>
  (props) => {
    const { createElement: h } = React;
    const [current, setCurrent] = React.useState(signIn.current);
    const [earlier, setEarlier] = React.useState<SignedIn[]>([]);
    React.useEffect(() => {
      signIn.onChange = () => setCurrent(signIn.current);
      void signIn.earlierPlayers().then(setEarlier);
    }, [current?.token]);
    const players = [...earlier, ...(current ? [current] : [])].map(({ player }) => player);
    const switches = earlier.map(({ player, token }) =>
      h(
        "button",
        { key: player.id, className: "link", onClick: () => signIn.use(token) },
        `Switch to ${labelOf(player, players)}`,
      ),
    );
    const who = current ? `Signed in as ${labelOf(current.player, players)}.` : "No player is signed in.";
    return h(React.Fragment, null, h("p", { className: "player" }, h("bdi", null, who), switches), h(Original, props));
  };
