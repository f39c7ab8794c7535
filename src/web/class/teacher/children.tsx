// Putting the class list right. Nothing but erasing loses a child's results.
import type { JSX } from "preact";
import { Ask } from "../../parts/dialog.js";
import type { Field } from "../../parts/form.js";
import { Panel } from "../../parts/page.js";
import { useSession } from "../../session.js";
import { endLesson, moveChild, readTables } from "../lessons.js";
import { CLASSES_LINK } from "../links.js";
import { NamesField, namesFrom } from "./names-field.js";
import { tidy } from "./pasted.js";
import { changeChild, type Child, enrol, erase, everyoneIn, named } from "../roster.js";
import type { Classroom } from "./use-class.js";
import { inChildren } from "./words.js";

interface Props {
  room: Classroom;
  child: Child;
}

function Current({ room: { roster, running, reload }, child }: Props): JSX.Element {
  const { client } = useSession();
  const { name } = child;
  async function rename(field: Field): Promise<void> {
    const wanted = tidy(field("name"));
    const others = everyoneIn(roster).filter(({ id }) => id !== child.id);
    if (named(others, wanted)) throw new Error(`This class has, or had, another ${wanted}. Add an initial.`);
    await changeChild(client, child, { name: wanted }).then(reload);
  }
  async function remove(): Promise<void> {
    if (running) await moveChild(client, await readTables(client, running), child.id);
    await changeChild(client, child, { group: null }).then(reload);
  }
  return (
    <li>
      <bdi>{name}</bdi>
      <Ask
        label="Rename"
        name={`Rename ${name}`}
        class="tool"
        title={`Rename ${name}`}
        confirm="Save"
        onConfirm={rename}
      >
        <label>
          New name
          <input name="name" required autofocus autocomplete="off" defaultValue={name} />
        </label>
      </Ask>
      <Ask
        label="Remove"
        name={`Remove ${name}`}
        class="tool"
        title={`Remove ${name}?`}
        confirm="Yes, remove"
        onConfirm={remove}
      >
        <p>
          Their results are kept, and you can bring them back. If they are only absent, untick them when you start a
          lesson.
        </p>
      </Ask>
    </li>
  );
}

function Former({ room: { roster, reload }, child }: Props): JSX.Element {
  const { client } = useSession();
  const { name } = child;
  return (
    <li>
      <bdi>{name}</bdi>
      <Ask
        label="Bring back"
        name={`Bring back ${name}`}
        class="tool"
        title={`Bring back ${name}?`}
        confirm="Yes, bring back"
        onConfirm={() => enrol(client, roster.name, [name]).then(reload)}
      >
        <p>They rejoin the class with their earlier results.</p>
      </Ask>
      <Ask
        label="Erase"
        name={`Erase ${name}`}
        class="tool"
        title={`Erase ${name}?`}
        confirm="Yes, erase for good"
        onConfirm={() => erase(client, [child]).then(reload)}
      >
        <p>Their name and their results are deleted from the server. This cannot be undone.</p>
      </Ask>
    </li>
  );
}

export function Children({ room }: { room: Classroom }): JSX.Element {
  const { client } = useSession();
  const { roster, running, reload } = room;
  async function deleteClass(): Promise<void> {
    if (running) await endLesson(client, running);
    await erase(client, everyoneIn(roster));
    location.assign(CLASSES_LINK);
  }
  return (
    <>
      <Panel title={inChildren(roster.children.length)}>
        <div class="row">
          <Ask
            label="Add children"
            class="button primary"
            title="Add children"
            confirm="Add to class"
            onConfirm={(field) => enrol(client, roster.name, namesFrom(field)).then(reload)}
          >
            <NamesField roster={roster} />
          </Ask>
        </div>
        <ul class="roster">
          {roster.children.map((child) => (
            <Current key={child.id} room={room} child={child} />
          ))}
        </ul>
      </Panel>
      {roster.former.length > 0 && (
        <Panel title="No longer in the class">
          <ul class="roster">
            {roster.former.map((child) => (
              <Former key={child.id} room={room} child={child} />
            ))}
          </ul>
        </Panel>
      )}
      <div class="row">
        <Ask
          label="Delete class"
          title={`Delete ${roster.name}?`}
          confirm="Yes, delete for good"
          onConfirm={deleteClass}
        >
          <p>Every child's name and results are deleted from the server. This cannot be undone.</p>
        </Ask>
      </div>
    </>
  );
}
