import { useEffect, useState } from "preact/hooks";
import type { Client } from "../../../client/index.js";
import { type Loaded, useLoaded } from "../../requests/loading.js";
import { useSession } from "../../session.js";
import { GLANCE_MS, useNews } from "../../tabs/news.js";
import { useMayStream } from "../../tabs/streams.js";
import { type Lesson, readLessons, readTables, type Table } from "../lessons.js";
import { readRosters, type Roster } from "../roster.js";
import { finishStarting } from "./starting.js";

/** However busy the tables are, they are read at most this often. */
const GATHER_MS = 250;
/** For a tab that has no stream. */
const POLL_MS = 1500;

interface Stored {
  roster: Roster;
  /** The newest first. */
  lessons: Lesson[];
  running: Lesson | undefined;
}

/** What the screens of one class work with. */
export interface Classroom extends Stored {
  /** After a change. */
  reload: () => void;
}

async function readClass(client: Client, className: string): Promise<Stored | null> {
  const roster = (await readRosters(client)).find(({ name }) => name === className);
  if (!roster) return null;
  const lessons = await readLessons(client, roster);
  const [last] = lessons;
  if (last) await finishStarting(client, last);
  return { roster, lessons, running: last?.endedAt === null ? last : undefined };
}

/** Its value is null if the teacher has no such class. */
export function useClass(className: string): Loaded<Classroom | null> {
  const { client } = useSession();
  const [changes, setChanges] = useState(0);
  const loaded = useLoaded(() => readClass(client, className), [changes, useNews(GLANCE_MS)]);
  const reload = (): void => setChanges((count) => count + 1);
  return { ...loaded, value: loaded.value && { ...loaded.value, reload } };
}

/** All of a lesson's tables, kept up to date by one stream. */
export function useTables(lesson: Lesson): Loaded<Table[]> {
  const { client } = useSession();
  const mayStream = useMayStream();
  const [moves, setMoves] = useState(0);
  useEffect(() => {
    if (!mayStream) return undefined;
    const stop = new AbortController();
    let gathering: ReturnType<typeof setTimeout> | undefined;
    function read(): void {
      gathering = undefined;
      setMoves((count) => count + 1);
    }
    async function follow(): Promise<void> {
      const updates = client.followAll({ group: lesson.group ?? undefined, signal: stop.signal });
      while (!(await updates.next()).done) gathering ??= setTimeout(read, GATHER_MS);
    }
    // Without the stream the regular reads go on, and they report what is wrong.
    follow().catch(read);
    return () => stop.abort();
  }, [mayStream]);
  return useLoaded(() => readTables(client, lesson), [moves, useNews(mayStream ? GLANCE_MS : POLL_MS)]);
}
