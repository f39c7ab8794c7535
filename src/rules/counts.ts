// Whole numbers in answers, with the bounds that the OpenAPI document states for them.
import { z } from "zod";

export const Count = z.int().min(0);
/** Counts from 1. */
export const Ordinal = z.int().min(1);
/** A gain or a loss. */
export const CoinChange = z.int();
