// What the page says when a request fails or keeps the player waiting.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Loaded } from "../requests/loading.js";
import type { Task } from "../requests/tasks.js";

export function Failure({ reason }: { reason: string | undefined }): JSX.Element | null {
  return reason === undefined ? null : (
    <p class="failure" role="alert">
      {reason}
    </p>
  );
}

export function LoadFailure({ loaded: { failure, isRetrying } }: { loaded: Loaded<unknown> }): JSX.Element {
  return <Failure reason={isRetrying ? `${failure} Trying again…` : failure} />;
}

/** Goes beside the controls that start the task, and brings itself into view. */
export function TaskNote({
  task: { failure, isSlow },
  pending,
}: {
  task: Task;
  pending?: string | undefined;
}): JSX.Element | null {
  const note = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = note.current?.getBoundingClientRect();
    if (box && (box.top < 0 || box.bottom > innerHeight)) note.current?.scrollIntoView({ block: "nearest" });
  }, [failure, isSlow]);
  if (failure === undefined && !isSlow) return null;
  return (
    <div class="note" ref={note}>
      <Failure reason={failure} />
      {isSlow && (
        <p class="waiting" role="status">
          {pending === undefined ? "Pending" : `Pending: ${pending}`}. Waiting for the server…
        </p>
      )}
    </div>
  );
}
