// Pairs each row with those of another table that belong to it, in pages that any thread can check.
import type { Rows } from "../../store/audit/snapshot.js";
import { Books, type Findings } from "./books.js";

/** Small, so that a page is garbage before the collector has had to move it. */
const PAGE_BYTES = 250_000;
/** About what a row takes in memory, apart from its JSON. */
const ROW_BYTES = 1000;

/** A parent with many children goes on in the next page. */
interface Family<Parent, Child> {
  parent: Parent;
  children: Child[];
  isComplete: boolean;
}

export type Page<Parent, Child> = Family<Parent, Child>[];

/** Audits one row, and then its children. */
export interface ParentAudit<Child> {
  take(child: Child): void;
  finish(): void;
}

/** Both come in the order of the parents, so one walk pairs them. */
export async function* pagesOf<
  Parent extends { id: string; state?: string },
  Child extends { parentId: string; events?: string },
>(parents: Rows<Parent>, children: Rows<Child>): AsyncGenerator<Page<Parent, Child>, undefined> {
  let page: Page<Parent, Child> = [];
  let bytes = 0;
  let next = await children.next();
  for await (const parent of parents) {
    bytes += ROW_BYTES + (parent.state?.length ?? 0);
    for (let isComplete = false; !isComplete;) {
      const own: Child[] = [];
      for (; bytes < PAGE_BYTES && !next.done && next.value.parentId === parent.id; next = await children.next()) {
        own.push(next.value);
        bytes += ROW_BYTES + (next.value.events?.length ?? 0);
      }
      isComplete = next.done === true || next.value.parentId !== parent.id;
      page.push({ parent, children: own, isComplete });
      if (bytes < PAGE_BYTES) continue;
      yield page;
      [page, bytes] = [[], 0];
    }
  }
  yield page;
}

/** The function that it returns must get the pages in order. */
export function pageChecker<Parent, Child>(
  start: (books: Books, parent: Parent) => ParentAudit<Child>,
): (page: Page<Parent, Child>) => Findings {
  const books = new Books();
  let audit: ParentAudit<Child> | undefined;
  return (page) => {
    for (const { parent, children, isComplete } of page) {
      audit ??= start(books, parent);
      for (const child of children) audit.take(child);
      if (!isComplete) continue;
      audit.finish();
      audit = undefined;
    }
    return books.handOver();
  };
}
