// Connects Prisma to one SQLite connection, through Prisma's public interface for drivers.
import {
  type ArgType,
  type ColumnType,
  ColumnTypeEnum,
  type ConnectionInfo,
  DriverAdapterError,
  type SqlDriverAdapter,
  type SqlDriverAdapterFactory,
  type SqlQuery,
  type SqlResultSet,
  type Transaction,
} from "@prisma/driver-adapter-utils";
import { SqliteError, type SqliteFile, type SqliteStatement, type SqliteValue } from "./file.js";

/** More than the program has. Only a statement whose text grows with its input could pass it. */
const MAX_PREPARED = 200;
const MAX_BOUND_VALUES = 32_766;

/** The column types that Prisma's migrations declare. */
const COLUMN_TYPES: Record<string, ColumnType> = {
  TEXT: ColumnTypeEnum.Text,
  INTEGER: ColumnTypeEnum.Int32,
  BIGINT: ColumnTypeEnum.Int64,
  BOOLEAN: ColumnTypeEnum.Boolean,
  BLOB: ColumnTypeEnum.Bytes,
  REAL: ColumnTypeEnum.Double,
  DECIMAL: ColumnTypeEnum.Numeric,
  DATETIME: ColumnTypeEnum.DateTime,
  JSONB: ColumnTypeEnum.Json,
};

/** For an expression, which has no declared type. */
function typeOfValue(value: SqliteValue | undefined): ColumnType {
  if (typeof value === "bigint") return ColumnTypeEnum.Int64;
  if (typeof value === "number") return ColumnTypeEnum.Double;
  return value instanceof Uint8Array ? ColumnTypeEnum.Bytes : ColumnTypeEnum.Text;
}

/** Prisma sends large integers as decimal text, and bytes as base64. */
export function toSqlite(value: unknown, type: ArgType | undefined): SqliteValue {
  if (typeof value === "string") {
    if (type?.scalarType === "bigint" || type?.scalarType === "int") return BigInt(value);
    return type?.scalarType === "bytes" ? Buffer.from(value, "base64") : value;
  }
  if (typeof value === "boolean") return Number(value);
  if (value instanceof Date) return value.toISOString();
  if (value === null || typeof value === "number" || typeof value === "bigint" || value instanceof Uint8Array)
    return value;
  throw new TypeError(`SQLite cannot store a value of the type ${typeof value}`);
}

function toPrisma(value: SqliteValue): unknown {
  if (typeof value !== "bigint") return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

function asAdapterError(error: unknown): unknown {
  const failure = SqliteError.safeParse(error).data;
  if (!failure) return error;
  const { message, sqliteCodeName: originalCode, sqliteExtendedCode: extendedCode } = failure;
  const originalMessage = extendedCode > 0xff ? `${message} (code ${extendedCode})` : message;
  return new DriverAdapterError({ kind: "sqlite", extendedCode, message, originalCode, originalMessage });
}

interface Prepared {
  statement: SqliteStatement<SqliteValue[]>;
  columnNames: string[];
  declaredTypes: (ColumnType | undefined)[];
}

export class SqliteAdapter implements SqlDriverAdapterFactory, SqlDriverAdapter {
  readonly provider = "sqlite";
  readonly adapterName = "dicehall-sqlite";
  private readonly prepared = new Map<string, Prepared>();
  private file: SqliteFile | undefined;

  /** `open` is called for the first statement, and again for the first after each `dispose`. */
  constructor(private readonly open: () => SqliteFile) {}

  get isIdle(): boolean {
    return this.file?.isTransaction === false;
  }

  async connect(): Promise<SqlDriverAdapter> {
    return this;
  }

  getConnectionInfo(): ConnectionInfo {
    return { maxBindValues: MAX_BOUND_VALUES, supportsRelationJoins: false };
  }

  async queryRaw(query: SqlQuery): Promise<SqlResultSet> {
    return this.run(query, ({ statement, columnNames, declaredTypes }, values) => {
      const rows = statement.all(...values);
      const columnTypes = declaredTypes.map(
        (type, column) => type ?? typeOfValue(rows.find((row) => row[column] !== null)?.[column]),
      );
      return { columnNames, columnTypes, rows: rows.map((row) => row.map(toPrisma)) };
    });
  }

  async executeRaw(query: SqlQuery): Promise<number> {
    return this.run(query, ({ statement }, values) => Number(statement.run(...values).changes));
  }

  async executeScript(script: string): Promise<void> {
    this.withFile((file) => file.exec(script));
  }

  /** A savepoint, because Prisma may start a transaction of its own inside that of the commit queue. */
  async startTransaction(): Promise<Transaction> {
    await this.executeScript("SAVEPOINT prisma");
    return {
      provider: this.provider,
      adapterName: this.adapterName,
      options: { usePhantomQuery: true },
      queryRaw: (query) => this.queryRaw(query),
      executeRaw: (query) => this.executeRaw(query),
      commit: () => this.executeScript("RELEASE prisma"),
      rollback: () => this.executeScript("ROLLBACK TO prisma; RELEASE prisma"),
    };
  }

  /** Closes the connection, which rolls back any open transaction. */
  async dispose(): Promise<void> {
    const { file } = this;
    this.file = undefined;
    this.prepared.clear();
    file?.close();
  }

  withFile<T>(use: (file: SqliteFile) => T): T {
    try {
      return use((this.file ??= this.open()));
    } catch (error) {
      throw asAdapterError(error);
    }
  }

  private run<T>({ sql, args, argTypes }: SqlQuery, use: (prepared: Prepared, values: SqliteValue[]) => T): T {
    const values = args.map((value, index) => toSqlite(value, argTypes[index]));
    return this.withFile((file) => use(this.prepared.get(sql) ?? this.prepare(file, sql), values));
  }

  private prepare(file: SqliteFile, sql: string): Prepared {
    const statement = file.prepare<SqliteValue[]>(sql);
    statement.setReturnArrays(true);
    const columns = statement.columns();
    const prepared = {
      statement,
      columnNames: columns.map(({ name }) => name),
      declaredTypes: columns.map(({ type }) => COLUMN_TYPES[type ?? ""]),
    };
    if (this.prepared.size >= MAX_PREPARED) this.prepared.clear();
    this.prepared.set(sql, prepared);
    return prepared;
  }
}
