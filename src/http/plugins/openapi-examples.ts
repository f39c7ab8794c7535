// Puts the recorded answers into the document. `npm run generate` records them from the real app.
import { z } from "zod";
import recorded from "./openapi-examples.json" with { type: "json" };

const Recording = z.object({
  /** By operation, and then by media type. */
  answers: z.record(z.string(), z.record(z.string(), z.unknown())),
  problems: z.record(z.string(), z.unknown()),
});

interface DocumentedResponse {
  description: string;
  content?: Record<string, object>;
}

export class Examples {
  private readonly recording = Recording.parse(recorded);
  /** The problems that some operation can answer, for the document's `components`. */
  readonly problems: Record<string, { summary: string; value: unknown }> = {};

  addTo(operationId: string, { description, content = {} }: DocumentedResponse): void {
    for (const [type, media] of Object.entries(content)) {
      const example = this.recording.answers[operationId]?.[type];
      if (type === "application/problem+json") Object.assign(media, { examples: this.referencesTo(description) });
      else if (example !== undefined) Object.assign(media, { example });
    }
  }

  /** Problems of no one operation, such as a wrong method. */
  otherProblems(): unknown[] {
    return Object.entries(this.recording.problems).flatMap(([code, value]) => (code in this.problems ? [] : [value]));
  }

  /** A problem's description lists its codes. */
  private referencesTo(description: string): object {
    const codes = description.match(/[\w-]+/gu) ?? [];
    for (const code of codes) this.problems[code] = { summary: code, value: this.recording.problems[code] };
    return Object.fromEntries(codes.map((code) => [code, { $ref: `#/components/examples/${code}` }]));
  }
}
