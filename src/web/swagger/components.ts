// Each of these wraps one of Swagger UI's own React components.
import { answerIn } from "./answers.js";
import { backToGuide } from "./guide.js";
import type { SignedIn, SignIn } from "./sign-in.js";
import type { Component, Immutable, Response, System } from "./system.js";

type Wrapper<Props> = (Original: Component<Props>, system: System) => Component<Props>;

function storyOf(response: Response): string[] {
  const { token, name, detail, game, events, account } = answerIn(response);
  if (detail !== undefined) return [detail];
  if (token !== undefined && name !== undefined) return [`You are signed in as ${name}.`];
  if (!events) return game && response.status === 201 ? ["The game is open, and its id is filled in for you."] : [];
  return [
    ...events.flatMap(({ type, text }) => (type === "drawn" ? [] : text)),
    ...(account ? [`Balance: ${account.balance}.`] : []),
  ];
}

/** What happened, in words, right under the Execute button. */
export const withStory: Wrapper<{ tryItOutResponse?: Immutable<Response> }> =
  (Original, { React }) =>
  (props) => {
    const { createElement: h } = React;
    const answered = props.tryItOutResponse;
    const box = React.useRef<HTMLElement>(null);
    const lines = answered ? storyOf({ status: answered.get("status"), text: answered.get("text") }) : [];
    React.useEffect(() => {
      if (lines.length > 0) box.current?.scrollIntoView({ block: "nearest" });
    }, [answered]);
    const told =
      lines.length > 0 &&
      h(
        "div",
        null,
        lines.map((line, key) => h("p", { key }, line)),
      );
    const story = h("div", { className: "story", role: "status", ref: box }, told);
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
    const switches = earlier.map(({ player, token }) =>
      h("button", { key: player.id, className: "link", onClick: () => signIn.use(token) }, `Switch to ${player.name}`),
    );
    const who = current ? `Signed in as ${current.player.name}.` : "No player is signed in.";
    return h(React.Fragment, null, h("p", { className: "player" }, h("bdi", null, who), switches), h(Original, props));
  };
