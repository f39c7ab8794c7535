import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Select } from "../../parts/form.js";
import { LoadFailure } from "../../parts/notes.js";
import { Panel } from "../../parts/page.js";
import { useLoaded } from "../../requests/loading.js";
import { useSession } from "../../session.js";
import { GLANCE_MS, useNews } from "../../tabs/news.js";
import { childrenIn, compare, type Comparison, csvOf, percentBest, type Score, sortableDate } from "./comparison.js";
import type { Roster } from "../roster.js";
import type { Classroom } from "./use-class.js";
import { counted, dateOf } from "./words.js";

/** Long enough for a browser to ask where to save it. */
const KEEP_FILE_MS = 60_000;

function download(comparison: Comparison, roster: Roster): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([csvOf(comparison, roster)], { type: "text/csv;charset=utf-8" }));
  link.download = `${roster.name} ${sortableDate(comparison.now.lesson).replace(":", ".")}.csv`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}

function ScoreCell({ score }: { score: Score | undefined }): JSX.Element {
  if (!score) return <td class="hint">No finished round</td>;
  const percent = percentBest(score);
  return (
    <td>
      <b>{counted(score.points, "point")}</b> in {counted(score.rounds, "round")}{" "}
      {percent !== undefined && <small>{`Best number ${score.arrangedBest} of ${score.arranged} (${percent}%)`}</small>}
    </td>
  );
}

function Scores({ comparison, roster }: { comparison: Comparison; roster: Roster }): JSX.Element {
  const { now, before } = comparison;
  return (
    <>
      <div class="row">
        <button class="button" onClick={() => download(comparison, roster)}>
          Download CSV
        </button>
      </div>
      <table class="results">
        <thead>
          <tr>
            <th scope="col">Child</th>
            <th scope="col">
              This lesson <small>{dateOf(now.lesson)}</small>
            </th>
            {before && (
              <th scope="col">
                Last lesson <small>{dateOf(before.lesson)}</small>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {childrenIn(comparison, roster).map(({ id, name, group }) => (
            <tr key={id}>
              <th scope="row">
                <bdi>{name}</bdi> {group !== roster.name && <small>has left</small>}
              </th>
              <ScoreCell score={now.scores.get(id)} />
              {before && <ScoreCell score={before.scores.get(id)} />}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">
        A point is a round won, which is partly luck. “Best number” counts how often a child made the best number that
        their dice allowed.{!before && " There is no earlier lesson to compare with."}
      </p>
    </>
  );
}

export function Results({ room: { roster, lessons } }: { room: Classroom }): JSX.Element {
  const { client } = useSession();
  const [chosenId, choose] = useState<string>();
  const [lesson, ...earlier] = lessons.slice(
    Math.max(
      0,
      lessons.findIndex(({ id }) => id === chosenId),
    ),
  );
  const news = useNews(lesson?.endedAt === null ? GLANCE_MS : undefined);
  const loaded = useLoaded(async () => lesson && compare(client, lesson, earlier), [lesson?.id, lesson?.endedAt, news]);
  if (!lesson)
    return (
      <Panel title="Results">
        <p>Each child's results will be here after the first lesson.</p>
      </Panel>
    );
  const options = lessons.map((other, index): [string, string] => [
    other.id,
    `Lesson ${lessons.length - index}: ${dateOf(other)}`,
  ]);
  return (
    <Panel title={lesson.endedAt === null ? "Results so far" : "Results"}>
      {lessons.length > 1 && (
        <Select
          key={lessons.length}
          label="Show"
          name="lesson"
          chosen={lesson.id}
          options={options}
          onChoose={choose}
        />
      )}
      <LoadFailure loaded={loaded} />
      {loaded.value?.now.lesson.id === lesson.id && <Scores comparison={loaded.value} roster={roster} />}
    </Panel>
  );
}
