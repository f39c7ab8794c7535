import { z } from "zod";
import type { ProblemCode } from "../answers/problem-codes.js";

export type TextType = "text/csv" | "text/plain";

/** The one declaration of a route. */
export interface Operation<Shape extends InputShape = InputShape, Answer extends z.ZodType = z.ZodType> {
  method: "GET" | "POST" | "PATCH" | "DELETE";
  /** With `{name}` for a parameter. */
  path: string;
  id: string;
  tag: string;
  summary: string;
  description?: string;
  /** By default a token is required. "ignored" also skips the rate limit, so that it never waits for the database. */
  token?: "optional" | "ignored";
  /** Whether a token for one game may call it. */
  takesGameToken?: true;
  /** False for a write whose answer is never stored, and which therefore ignores an Idempotency-Key. */
  idempotent?: false;
  input: Shape;
  /** For a body that may be longer than usual. A household's long requests then go one at a time. */
  maxBodyBytes?: number;
  /** Bodies by title. The first must run unedited. */
  examples?: Record<string, unknown>;
  status?: 201 | 204;
  /** What the answer is, in words. */
  answers: string;
  answer: Answer;
  /** A media type that the handler sends by itself, in place of JSON. For a stream, `answer` is one message. */
  sends?: "text/event-stream" | "text/plain";
  /** For a stream that can be resumed, and that has an end. */
  resumes?: true;
  /** One that a caller can ask for with `Accept`. */
  offers?: TextType;
  /** Beside those that every operation of its kind has. */
  problems?: ProblemCode[];
}

export function takesKey({ method, idempotent }: Operation): boolean {
  return method !== "GET" && idempotent !== false;
}

export type InputShape = Partial<{ params: z.ZodObject; query: z.ZodObject; body: z.ZodType }> & z.ZodRawShape;

export type InputOf<Shape extends InputShape> = z.output<z.ZodObject<Shape>>;

/** Whether it reads one thing or one page. Such a read takes its turn, and its JSON answer carries an ETag. */
export function isShortRead({ method, token, sends }: Operation): boolean {
  return method === "GET" && token !== "ignored" && sends === undefined;
}
