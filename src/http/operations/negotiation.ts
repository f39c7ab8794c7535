// What a caller can ask of an answer with request headers.
import { hash } from "node:crypto";
import type { FastifyReply, FastifyRequest } from "fastify";
import { varyBy } from "../answers/vary.js";
import type { TextType } from "./operation.js";

/** With every parameter that is true of them, because a request that names one matches only an offer that has it. */
const JSON_OFFER = "application/json; charset=utf-8";
const TEXT_OFFERS = {
  "text/csv": "text/csv; charset=utf-8; header=present",
  "text/plain": "text/plain; charset=utf-8",
};

/** Whether the Accept header prefers this type to JSON. */
export function prefersText(type: TextType, request: FastifyRequest, reply: FastifyReply): boolean {
  varyBy(reply, "Accept");
  // Nearly every request is one of these, which are not worth parsing.
  const { accept = "*/*" } = request.headers;
  if (accept === "*/*" || accept === "application/json") return false;
  return request.accepts().type([JSON_OFFER, TEXT_OFFERS[type]]) === TEXT_OFFERS[type];
}

/** An onSend hook. The tag is weak, because the same answer can be sent compressed. */
export async function addEtag(request: FastifyRequest, reply: FastifyReply, payload: unknown): Promise<unknown> {
  if (reply.statusCode !== 200 || typeof payload !== "string") return payload;
  const tag = `"${hash("sha1", payload, "base64url")}"`;
  reply.header("etag", `W/${tag}`);
  const known = request.headers["if-none-match"];
  if (known !== "*" && known?.includes(tag) !== true) return payload;
  reply.code(304).removeHeader("content-type");
  // Fastify's hook for HEAD cannot take a null. It measures the payload, as a 304 allows, and then drops it.
  return request.method === "HEAD" ? payload : null;
}
