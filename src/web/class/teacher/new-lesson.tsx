// Before a lesson: the rules, who is here, and who sits with whom.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Client, type Schemas, unwrap } from "../../../client/index.js";
import { DiceOptions, rulesIn } from "../../beat-that/options.js";
import { type Field, Form, Select } from "../../parts/form.js";
import { LoadFailure } from "../../parts/notes.js";
import { Panel } from "../../parts/page.js";
import { useLoaded } from "../../requests/loading.js";
import { useSession } from "../../session.js";
import { inOrder, inTables, randomPlaces } from "./grouping.js";
import type { Lesson } from "../lessons.js";
import { classLink } from "../links.js";
import { tableMark } from "../marks.js";
import { startLesson, tableSizeOf } from "./starting.js";
import { Tick } from "./tick.js";
import type { Classroom } from "./use-class.js";
import { counted, inChildren } from "./words.js";

type Rules = Schemas["BeatThatRules"];

const USUAL_SIZE = 4;
const MAX_SIZE = 10;
const SIZES = Array.from({ length: MAX_SIZE }, (_, index): [number, string] => [index + 1, String(index + 1)]);

async function rulesOf(client: Client, lesson: Lesson): Promise<Rules | undefined> {
  const query = { externalId: tableMark(lesson.id, 1) };
  return (await unwrap(client.GET("/v1/beat-that/games", { params: { query } }))).data[0]?.rules;
}

function LessonRules({ rules }: { rules: Rules | undefined }): JSX.Element {
  return (
    <div class="options">
      <DiceOptions rules={rules} />
      <Select
        label="Rounds"
        name="rounds"
        chosen={rules?.rounds ?? 0}
        options={[
          [0, "No limit"],
          [3, "3"],
          [5, "5"],
          [10, "10"],
          [20, "20"],
        ]}
      />
      <Select
        label="A tie"
        name="ties"
        chosen={rules?.ties}
        options={[
          ["share", "All score"],
          ["reroll", "Roll again"],
        ]}
      />
      <Select
        label="The computer"
        name="computer"
        chosen={rules?.computer ? "yes" : "no"}
        options={[
          ["no", "Sits out"],
          ["yes", "Plays too"],
        ]}
      />
    </div>
  );
}

export function NewLesson({ room: { roster, lessons, reload } }: { room: Classroom }): JSX.Element {
  const { client } = useSession();
  const [last] = lessons;
  const before = useLoaded(async () => ({ rules: last && (await rulesOf(client, last)) }), []);
  const [size, setSize] = useState((last && tableSizeOf(last)) ?? USUAL_SIZE);
  const [absent, setAbsent] = useState<string[]>([]);
  const [places, setPlaces] = useState(new Map<string, number>());
  if (!before.value) return <LoadFailure loaded={before} />;

  const present = roster.children.filter(({ id }) => !absent.includes(id));
  const tables = inTables(inOrder(present, places), size);
  const mark = (id: string, isHere: boolean): void =>
    setAbsent((others) => (isHere ? others.filter((other) => other !== id) : [...others, id]));
  async function start(field: Field): Promise<void> {
    if (present.length === 0) throw new Error("Nobody is here. Tick at least one child, or add some under Children.");
    const plan = { rules: rulesIn(field), tables: tables.map((table) => table.map(({ id }) => id)) };
    await startLesson(client, roster, size, plan);
    location.assign(classLink(roster.name, "codes"));
    reload();
  }
  return (
    // A form is cleared once it is sent, and this one stays in view until the lesson has loaded.
    <div onReset={(event) => event.preventDefault()}>
      <Form class="stack" onSubmit={start}>
        <div class="halves">
          <Panel title="Rules of Beat That">
            <LessonRules rules={before.value.rules} />
          </Panel>
          <Panel title="Who is here?">
            <p class="hint">Untick anyone who is absent today.</p>
            <div class="ticks">
              {roster.children.map(({ id, name }) => (
                <Tick key={id} isOn={!absent.includes(id)} onChange={(isHere) => mark(id, isHere)}>
                  {name}
                </Tick>
              ))}
            </div>
          </Panel>
        </div>
        <Panel title="Tables">
          <div class="field-and-button">
            <Select
              label="Children at a table"
              name="size"
              chosen={size}
              options={SIZES}
              onChoose={(chosen) => setSize(Number(chosen))}
            />
            <button type="button" class="button" onClick={() => setPlaces(randomPlaces(roster.children))}>
              Shuffle
            </button>
          </div>
          <p role="status">
            {inChildren(present.length)} at {counted(tables.length, "table")}, so you need{" "}
            {counted(tables.length, "tablet")}.
            {tables.some((table) => table.length !== size) &&
              " The tables are evened out, so that nobody is left over."}
            {tables.some((table) => table.length === 1) && " A child alone plays the computer."}
          </p>
          <ol class="cards seating">
            {tables.map((table, index) => (
              <li>
                <b>Table {index + 1}</b>{" "}
                {table.map(({ name }) => (
                  <bdi>{name}</bdi>
                ))}
              </li>
            ))}
          </ol>
        </Panel>
        <button class="button primary">Start lesson</button>
      </Form>
    </div>
  );
}
