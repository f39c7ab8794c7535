import fastifySwaggerUi from "@fastify/swagger-ui";
import fp from "fastify-plugin";
import { basePathOf } from "../answers/base-path.js";

/** Swagger UI's own object, which is in scope where the two functions below are pasted into its page. */
declare const ui: {
  preauthorizeApiKey(scheme: string, token: string): void;
  specSelectors: { specJson(): { toJS(): { paths: Record<string, Record<string, unknown>> } } };
  specActions: { changeParam(operation: string[], name: string, place: string, value: string): void };
  layoutActions: { show(part: string[], isShown: boolean): void };
};

interface Click {
  target: { closest(selector: string): { hash: string } | null };
  preventDefault(): void;
}
declare const document: {
  addEventListener(type: "click", listener: (click: Click) => void): void;
  getElementById(id: string): { scrollIntoView(): void } | null;
};

interface Answer {
  status?: number;
  headers?: { location?: string };
  body?: { id?: string; token?: string };
}

/** Runs in the browser. Takes the token from a sign-up, and fills in the id of each game or account that is created. */
function remember(answer: Answer): Answer {
  const { id, token } = answer.body ?? {};
  const location = answer.headers?.location?.replace(/^.*(?=\/v1\/)/u, "");
  if (answer.status !== 201 || id === undefined || location === undefined) return answer;
  if (token !== undefined) ui.preauthorizeApiKey("bearer", token);
  if (location.startsWith("/v1/players/")) return answer;
  for (const [path, methods] of Object.entries(ui.specSelectors.specJson().toJS().paths)) {
    if (!path.startsWith(location.replace(id, "{id}"))) continue;
    for (const method of Object.keys(methods)) ui.specActions.changeParam([path, method], "id", "path", id);
  }
  return answer;
}

/** Runs in the browser. Swagger UI would open each link of the guide in a new tab, which has no token. */
function followGuideInPlace(): void {
  document.addEventListener("click", (click) => {
    const link = click.target.closest('.info a[href^="#/"]');
    if (!link) return;
    click.preventDefault();
    const [, tag = "", id = ""] = decodeURIComponent(link.hash).split("/");
    ui.layoutActions.show(["operations", tag, id], true);
    document.getElementById(`operations-${tag.replaceAll(" ", "_")}-${id}`)?.scrollIntoView();
  });
}

export const swaggerUi = fp(async (app) => {
  await app.register(fastifySwaggerUi, {
    indexPrefix: basePathOf(app),
    routePrefix: "/docs",
    theme: { title: "Dicehall API" },
    // Swagger UI sets styles inline, which the policy for every other page forbids.
    staticCSP: "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'",
    uiConfig: {
      layout: "BaseLayout",
      tryItOutEnabled: true,
      defaultModelsExpandDepth: 0,
      responseInterceptor: remember,
      onComplete: followGuideInPlace,
    },
  });
});
