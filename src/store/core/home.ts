// The SQL for the row that names a database's place.
export const HOME_QUERY = 'SELECT "place" FROM "Home"';

export function homeUpsert(place: string): string {
  return `INSERT INTO "Home" ("id", "place") VALUES ('home', ${place}) ON CONFLICT ("id") DO UPDATE SET "place" = excluded."place"`;
}
