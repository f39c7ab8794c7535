import type { JSX } from "preact";
import { type Field, Form } from "../../parts/form.js";
import { Panel, Pending, Title } from "../../parts/page.js";
import { useLoaded } from "../../requests/loading.js";
import { explained } from "../../requests/reasons.js";
import { useSession } from "../../session.js";
import { useNews } from "../../tabs/news.js";
import { classLink } from "../links.js";
import { NamesField, namesFrom } from "./names-field.js";
import { tidy } from "./pasted.js";
import { enrol, named, readRosters } from "../roster.js";
import { inChildren } from "./words.js";

export function Classes(): JSX.Element {
  const { client } = useSession();
  const loaded = useLoaded(() => readRosters(client), [useNews()]);
  const rosters = loaded.value;
  if (!rosters) return <Pending loaded={loaded} />;

  async function create(field: Field): Promise<void> {
    const name = tidy(field("className"));
    if (name === "") throw new Error("Type a name for the class.");
    if (named(await readRosters(client), name))
      throw new Error(`You already have a class called ${name}. Open it to add children, or choose another name.`);
    const roster = await enrol(client, name, namesFrom(field)).catch(
      explained({ forbidden: "A player who was added by someone else cannot have a class. Sign up as yourself." }),
    );
    location.assign(classLink(roster.name));
  }
  return (
    <main class="class classes stack">
      <Title>Your classes</Title>
      {rosters.length > 0 && (
        <ul class="cards">
          {rosters.map(({ name, children }) => (
            <li key={name}>
              <a class="panel" href={classLink(name)}>
                <b dir="auto">{name}</b> <small>{inChildren(children.length)}</small>
              </a>
            </li>
          ))}
        </ul>
      )}
      <Panel title="New class">
        <Form class="stack" onSubmit={create}>
          <label>
            Class name
            <input name="className" required maxLength={100} autocomplete="off" placeholder="Year 3 Oak" />
          </label>
          <NamesField />
          <button class="button primary">Create class</button>
        </Form>
      </Panel>
      <p class="hint">
        Your classes are kept on the server. <a href="#/me">Your token</a> opens them on another device, and is the only
        way back if this browser forgets you. Keep a copy, and keep it off the tablets.
      </p>
    </main>
  );
}
