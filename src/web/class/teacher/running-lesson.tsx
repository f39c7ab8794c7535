// During a lesson: every table as it plays, and the button that ends it.
import type { JSX } from "preact";
import { headlineOf } from "../../beat-that/stage.js";
import { aimInWords } from "../../beat-that/words.js";
import { Ask } from "../../parts/dialog.js";
import { Select } from "../../parts/form.js";
import { LoadFailure } from "../../parts/notes.js";
import { Panel } from "../../parts/page.js";
import { gameLink } from "../../routes.js";
import { useSession } from "../../session.js";
import { Codes } from "./codes.js";
import { childrenAt, endLesson, isOpen, type Lesson, moveChild, type Table, tableOf } from "../lessons.js";
import { classLink } from "../links.js";
import type { Child } from "../roster.js";
import { makeTable } from "./starting.js";
import { type Classroom, useTables } from "./use-class.js";
import { counted, dateOf } from "./words.js";

function Move({ child, tables }: { child: Pick<Child, "id" | "name">; tables: Table[] }): JSX.Element {
  const { client } = useSession();
  const { id, name } = child;
  const from = tableOf(tables, id);
  const verb = from ? "Move" : "Seat";
  const places = tables
    .filter((table) => isOpen(table) && table !== from)
    .map((table): [string, string] => [table.id, `${table.name} (${childrenAt(table).length} playing)`]);
  if (from) places.push(["", "No table: stops playing"]);
  return (
    <Ask
      label={verb}
      name={`${verb} ${name}`}
      class="tool"
      title={`${verb} ${name}`}
      confirm="Save"
      onConfirm={(field) => moveChild(client, tables, id, field("table") || undefined)}
    >
      <Select label="To" name="table" options={places} />
      <p>They start with that table's next round, and with no points there. Their results keep every round.</p>
      {from && childrenAt(from).length === 1 && <p>Nobody else is at {from.name}, so it closes.</p>}
    </Ask>
  );
}

interface TableProps {
  lesson: Lesson;
  table: Table;
  tables: Table[];
}

/** A game that is over cannot go on, so its children get a new table. */
function PlayAgain({ lesson, table, tables }: TableProps): JSX.Element | null {
  const { client } = useSession();
  const childIds = childrenAt(table).flatMap(({ playerId }) => (tableOf(tables, playerId) ? [] : playerId));
  if (childIds.length === 0) return null;
  const number = tables.length + 1;
  return (
    <Ask
      label="Play again"
      name={`Play again at ${table.name}`}
      title="Play again?"
      confirm="Yes, play again"
      onConfirm={() => makeTable(client, lesson, number, childIds, table.rules)}
    >
      <p>These children get a new game, as Table {number}. Scan its code under QR codes.</p>
    </Ask>
  );
}

function LiveTable({ lesson, table, tables }: TableProps): JSX.Element {
  const { round, rules } = table;
  const seats = table.seats.filter(({ status }) => status === "seated" || !isOpen(table));
  const madeBy = (id: string): number | undefined =>
    round?.turns.findLast(({ playerId }) => playerId === id)?.number ?? undefined;
  return (
    <Panel title={table.name ?? "Table"}>
      <p>
        <b>{round || !isOpen(table) ? headlineOf(table) : "Not started yet"}</b>
        <br />
        <small>
          {round ? `Round ${round.index}: ` : "Make "}
          {aimInWords(round ?? rules)}
        </small>
      </p>
      {isOpen(table) && seats.length < 2 && (
        <p class="waiting">A round needs two. Move a child to or from this table.</p>
      )}
      <ul class="roster">
        {seats.map(({ playerId: id, name, points }) => (
          <li key={id} class={id === round?.turn?.playerId ? "current" : undefined}>
            <bdi>{name}</bdi>
            {madeBy(id) !== undefined && <small>made {madeBy(id)}</small>}
            <b>{counted(points, "point")}</b>
            {isOpen(table) && id !== "computer" && <Move child={{ id, name }} tables={tables} />}
          </li>
        ))}
      </ul>
      {!isOpen(table) && <PlayAgain lesson={lesson} table={table} tables={tables} />}
      <a href={gameLink(table)}>Open {table.name}</a>
    </Panel>
  );
}

function LiveTables({ lesson, tables, roster }: Omit<TableProps, "table"> & Pick<Classroom, "roster">): JSX.Element {
  const unseated = roster.children.filter(({ id }) => !tableOf(tables, id));
  return (
    <div class="cards">
      {tables.map((table) => (
        <LiveTable key={table.id} lesson={lesson} table={table} tables={tables} />
      ))}
      {unseated.length > 0 && tables.some(isOpen) && (
        <Panel title="Not playing">
          <ul class="roster">
            {unseated.map((child) => (
              <li key={child.id}>
                <bdi>{child.name}</bdi>
                <Move child={child} tables={tables} />
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </div>
  );
}

interface Props {
  room: Classroom;
  lesson: Lesson;
  showsCodes: boolean;
}

export function RunningLesson({ room: { roster, reload }, lesson, showsCodes }: Props): JSX.Element {
  const { client } = useSession();
  const loaded = useTables(lesson);
  const tables = loaded.value;
  async function end(): Promise<void> {
    await endLesson(client, lesson);
    location.assign(classLink(roster.name, "results"));
    reload();
  }
  return (
    <>
      <div class="class-head">
        <p>Started {dateOf(lesson)}</p>
        <Ask
          label="End lesson"
          class="button primary"
          title="End the lesson?"
          confirm="Yes, end lesson"
          onConfirm={end}
        >
          <p>Every table stops, and its QR code stops working. Nobody scores in a round that is not finished.</p>
        </Ask>
      </div>
      {/* A lost connection is already reported for the whole class. */}
      {(!tables || !loaded.isRetrying) && <LoadFailure loaded={loaded} />}
      {tables?.some(isOpen) === false && (
        <p class="waiting">No table is playing. End the lesson to see its results, or to start another.</p>
      )}
      {tables &&
        (showsCodes ? (
          <Codes tables={tables.filter(isOpen)} />
        ) : (
          <LiveTables lesson={lesson} tables={tables} roster={roster} />
        ))}
    </>
  );
}
