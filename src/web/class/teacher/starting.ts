// Starting a lesson takes a request for each table. Its plan is saved first, so that a reload can finish it.
import { type Client, type Schemas, unwrap } from "../../../client/index.js";
import { doneIf, type Lesson, readLessons, readTables } from "../lessons.js";
import { tableMark } from "../marks.js";
import type { Roster } from "../roster.js";

interface Plan {
  rules: Schemas["BeatThatRules"];
  /** The ids of the children at each table. */
  tables: string[][];
}

const planKey = (lessonName: string): string => `dicehall.plan.${lessonName}`;

const isPlan = (value: unknown): value is Plan => typeof value === "object" && value !== null && "tables" in value;

/** A lesson's name holds its table size, for the next lesson to start from. */
export function tableSizeOf({ name }: Lesson): number | undefined {
  return Number(/^Tables of (\d+)/u.exec(name)?.[1]) || undefined;
}

/** Makes the tables that this browser has planned for a lesson, and that are still missing. */
export async function finishStarting(client: Client, lesson: Lesson): Promise<void> {
  const plan: unknown = JSON.parse(localStorage.getItem(planKey(lesson.name)) ?? "null");
  if (isPlan(plan) && lesson.endedAt === null) await makeTables(client, lesson, plan);
  localStorage.removeItem(planKey(lesson.name));
}

async function makeTables(client: Client, lesson: Lesson, plan: Plan): Promise<void> {
  const made = await readTables(client, lesson);
  for (const [index, childIds] of plan.tables.entries()) {
    const isMade = made.some(({ externalId }) => externalId === tableMark(lesson.id, index + 1));
    if (!isMade) await makeTable(client, lesson, index + 1, childIds, plan.rules);
  }
}

export async function makeTable(
  client: Client,
  lesson: Lesson,
  number: number,
  childIds: string[],
  rules: Plan["rules"],
): Promise<void> {
  const body = {
    name: `Table ${number}`,
    externalId: tableMark(lesson.id, number),
    players: childIds.map((playerId) => ({ playerId })),
    // A round needs two players.
    rules: { ...rules, computer: rules.computer || childIds.length === 1 },
  };
  await unwrap(client.POST("/v1/beat-that/games", { body })).catch(doneIf("external-id-taken", "not-found"));
}

/** Does nothing if a lesson is running. */
export async function startLesson(client: Client, roster: Roster, size: number, plan: Plan): Promise<void> {
  const [last] = await readLessons(client, roster);
  if (last?.endedAt === null) return;
  const name = `Tables of ${size}, ${new Date().toISOString()}`;
  localStorage.setItem(planKey(name), JSON.stringify(plan));
  // Two devices that start at once send one key with different names, so the second is refused.
  const header = { "Idempotency-Key": `lesson-after-${last?.id ?? roster.children[0]?.id}` };
  const lesson = await unwrap(
    client.POST("/v1/seasons", { params: { header }, body: { name, group: roster.name } }),
  ).catch(doneIf("idempotency-key-reused"));
  if (lesson) await finishStarting(client, lesson);
  else localStorage.removeItem(planKey(name));
}
