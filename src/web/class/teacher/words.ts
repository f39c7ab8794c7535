import type { Lesson } from "../lessons.js";

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const inChildren = (count: number): string => counted(count, "child", "children");

export const timeOf = (moment: string): string => new Date(moment).toLocaleTimeString([], { timeStyle: "short" });

export const dateOf = ({ startedAt }: Lesson): string =>
  new Date(startedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
