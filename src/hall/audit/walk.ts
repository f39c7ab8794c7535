import type { Rows } from "../../store/audit/snapshot.js";

/** Audits one row, and then the rows of another table that belong to it. */
export interface ParentAudit<Child> {
  take(child: Child): void;
  finish(): void;
}

/** Both come in the order of the parents, so one walk pairs them. */
export async function walkTogether<Parent extends { id: string }, Child>(
  parents: Rows<Parent>,
  children: Rows<Child>,
  parentIdOf: (child: Child) => string,
  start: (parent: Parent) => ParentAudit<Child>,
): Promise<void> {
  try {
    let next = await children.next();
    for await (const parent of parents) {
      const audit = start(parent);
      for (; !next.done && parentIdOf(next.value) === parent.id; next = await children.next()) audit.take(next.value);
      audit.finish();
    }
  } finally {
    await children.return?.();
  }
}
