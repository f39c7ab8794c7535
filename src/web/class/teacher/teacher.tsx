// The teacher's screens: the list of classes, and the sections of one class.
import type { JSX } from "preact";
import { LoadFailure } from "../../parts/notes.js";
import { Pending, Title } from "../../parts/page.js";
// oxlint-disable-next-line import/no-unassigned-import -- This is how the bundler loads styles with their code.
import "../../styles/class.css";
import { Children } from "./children.js";
import { Classes } from "./classes.js";
import { CLASSES_LINK, classLink, classNameIn, type Section } from "../links.js";
import { NewLesson } from "./new-lesson.js";
import { Results } from "./results.js";
import { RunningLesson } from "./running-lesson.js";
import { type Classroom, useClass } from "./use-class.js";

function Body({ room, section }: { room: Classroom; section: Section }): JSX.Element {
  if (section === "children") return <Children room={room} />;
  if (section === "results") return <Results room={room} />;
  if (!room.running) return <NewLesson room={room} />;
  return <RunningLesson key={room.running.id} room={room} lesson={room.running} showsCodes={section === "codes"} />;
}

function ClassPage({ name, wanted }: { name: string; wanted: string | undefined }): JSX.Element {
  const loaded = useClass(name);
  const room = loaded.value;
  if (room === undefined) return <Pending loaded={loaded} />;
  if (room === null)
    return (
      <main class="narrow">
        <Title>No such class</Title>
        <p>It has been deleted, or it belongs to another teacher than the one who is signed in here.</p>
        <a class="button" href={CLASSES_LINK}>
          Your classes
        </a>
      </main>
    );

  const sections = new Map<Section, string>([["lesson", "Lesson"]]);
  if (room.running) sections.set("codes", "QR codes");
  sections.set("children", "Children").set("results", "Results");
  const current = [...sections.keys()].find((section) => section === wanted) ?? "lesson";
  return (
    <main class="class stack">
      <div class="class-head">
        <Title>{name}</Title>
        <a href={CLASSES_LINK}>Your classes</a>
      </div>
      <nav class="sections" aria-label="Class">
        {[...sections].map(([section, words]) => (
          <a key={section} href={classLink(name, section)} aria-current={section === current ? "page" : undefined}>
            {words}
          </a>
        ))}
      </nav>
      <LoadFailure loaded={loaded} />
      <Body room={room} section={current} />
    </main>
  );
}

export function Teacher({ route: [segment = "", section] }: { route: string[] }): JSX.Element {
  return segment === "" ? <Classes /> : <ClassPage key={segment} name={classNameIn(segment)} wanted={section} />;
}
