/** For each kind of database, the query for the names of its own tables. */
export const TABLE_NAMES = {
  sqlite: "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'",
  postgresql: "SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()",
};
