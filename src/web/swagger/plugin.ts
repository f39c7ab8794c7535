// Dicehall's plugin for Swagger UI. The server's configuration of the page calls `dicehall.plugin`.
import { answerIn } from "./answers.js";
import { withFoldedProblems, withPlayer, withStory } from "./components.js";
import { fillInCreated, fillInFrom } from "./fill-in.js";
import { followGuideInPlace } from "./guide.js";
import { showAnswer } from "./scrolling.js";
import { SignIn } from "./sign-in.js";
import { documentOf, type Immutable, type PathMethod, type Response, type System } from "./system.js";

/** Wraps one of Swagger UI's actions, so that `then` runs after it. */
function after<Args extends unknown[]>(
  then: (...args: Args) => unknown,
): (action: (...args: Args) => unknown) => (...args: Args) => unknown {
  return (action) =>
    (...args) => {
      const result = action(...args);
      then(...args);
      return result;
    };
}

function learnFrom(system: System, signIn: SignIn, [path, method]: PathMethod, response: Response): void {
  const { id, token, game } = answerIn(response);
  if (game) fillInFrom(system, game);
  if (path === "/v1/players" && token !== undefined) signIn.use(token);
  if (response.status === 201 && id !== undefined) fillInCreated(system, path, id);

  const deletedId = method === "delete" && response.status === 204 && response.url?.split("/").at(-1);
  const isSignedOut = ["me", "current", signIn.current?.player.id].some((own) => own === deletedId);
  if (response.status === 401 || isSignedOut) signIn.expire();
}

export function plugin({ getSystem: system }: { getSystem: () => System }): object {
  const signIn = new SignIn(system);
  followGuideInPlace(system);
  addEventListener("storage", () => void signIn.resume());

  const spec = {
    // The document has arrived by then.
    updateJsonSpec: after(() => setTimeout(() => void signIn.resume())),
    setResponse: after((path: string, method: string, response: Response) => {
      learnFrom(system(), signIn, [path, method], response);
      showAnswer(documentOf(system()).paths[path]?.[method]?.operationId ?? "");
    }),
    // Swagger UI keeps a typed value under a second key, which would win over every value that is filled in later.
    changeParamByIdentity:
      () => (operation: PathMethod, parameter: Immutable<{ name: string; in: string }>, value: unknown) =>
        system().specActions.changeParam(operation, parameter.get("name"), parameter.get("in"), value),
  };
  const auth = {
    authorize: after(() => signIn.authorized(system().authSelectors.authorized().toJS().bearer?.value ?? "")),
    logout: after(() => signIn.loggedOut()),
  };
  return {
    statePlugins: { spec: { wrapActions: spec }, auth: { wrapActions: auth } },
    wrapComponents: { responses: withStory, response: withFoldedProblems, AuthorizeBtnContainer: withPlayer(signIn) },
  };
}
