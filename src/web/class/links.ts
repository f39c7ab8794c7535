export type Section = "lesson" | "codes" | "children" | "results";

export const CLASSES_LINK = "#/class";

export const classLink = (className: string, section: Section = "lesson"): string =>
  `${CLASSES_LINK}/${encodeURIComponent(className)}/${section}`;

export function classNameIn(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
