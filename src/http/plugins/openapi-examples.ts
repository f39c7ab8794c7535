// Puts the recorded answers into the document. `npm run generate` records them from the real app.
import { z } from "zod";
import recorded from "./openapi-examples.json" with { type: "json" };

// Not an object schema, which would put `code` first.
const RecordedProblem = z.record(z.string(), z.unknown());

const Recording = z.object({
  /** By operation, and then by media type. */
  answers: z.record(z.string(), z.record(z.string(), z.unknown())),
  /** Each with the routes that answered it. */
  problems: z.array(z.object({ routes: z.array(z.string()), value: RecordedProblem })),
});

interface DocumentedResponse {
  description: string;
  content?: Record<string, object>;
}

export class Examples {
  private readonly recording = Recording.parse(recorded);
  /** The problems that some operation can answer, for the document's `components`. */
  readonly problems: Record<string, { summary: string; value: z.infer<typeof RecordedProblem> | undefined }> = {};

  /** `route` is such as "GET /v1/players/{id}". */
  addTo(operationId: string, route: string, { description, content = {} }: DocumentedResponse): void {
    for (const [type, media] of Object.entries(content)) {
      const example = this.recording.answers[operationId]?.[type];
      if (type === "application/problem+json") {
        // A problem's description lists its codes.
        const codes = description.match(/[\w-]+/gu) ?? [];
        Object.assign(media, {
          examples: Object.fromEntries(codes.map((code) => [code, this.reference(route, code)])),
        });
      } else if (example !== undefined) Object.assign(media, { example });
    }
  }

  /** Problems of no one operation, such as a wrong method. */
  otherProblems(): unknown[] {
    const shown = new Set(Object.values(this.problems).map(({ value }) => value?.code));
    return this.recording.problems.flatMap(({ value }) => (shown.has(value.code) ? [] : [value]));
  }

  /** To the problem that this route gave; or else to another route's, labelled as such. */
  private reference(route: string, code: string): { $ref: string } {
    const all = this.recording.problems.filter(({ value }) => value.code === code);
    const own = all.findIndex(({ routes }) => routes.includes(route));
    const name = own === -1 ? code : `${code}-${own + 1}`;
    this.problems[name] =
      own === -1
        ? { summary: `${code}, from ${all[0]?.routes[0]}`, value: all[0]?.value }
        : { summary: code, value: all[own]?.value };
    return { $ref: `#/components/examples/${name}` };
  }
}
