// The part of Swagger UI's plugin interface that we use. Its bundle comes without types.

/** A value of Immutable.js. */
export interface Immutable<T> {
  toJS(): T;
  get<Key extends keyof T>(key: Key): T[Key];
}

type Element = object | string | null | undefined | false;
export type Component<Props> = (props: Props) => Element;
export type PathMethod = [path: string, method: string];

interface Document {
  components: { securitySchemes: { bearer: object } };
  servers: { url: string }[];
  paths: Record<string, Record<string, { operationId: string; parameters?: { name: string; in: string }[] }>>;
}

export interface Response {
  status?: number;
  text?: string;
  url?: string;
  headers?: Record<string, string | string[]>;
}

export interface System {
  React: {
    Fragment: object;
    createElement: (type: string | object, props?: object | null, ...children: (Element | Element[])[]) => Element;
    useState<T>(initial: T): [T, (next: T) => void];
    useEffect(effect: () => void | (() => void), inputs: unknown[]): void;
  };
  specSelectors: { specJson(): Immutable<Document> };
  specActions: { changeParam(operation: PathMethod, name: string, place: string, value: unknown): void };
  oas3Actions: {
    setRequestBodyValue(change: { value: string; pathMethod: PathMethod }): void;
    setRetainRequestBodyValueFlag(change: { value: boolean; pathMethod: PathMethod }): void;
  };
  layoutActions: { show(part: string[], isShown: boolean): void };
  authSelectors: { authorized(): Immutable<{ bearer?: { value: string } }> };
  authActions: {
    authorize(schemes: { bearer: { name: string; schema: object; value: string } }): void;
    logout(schemes: string[]): void;
  };
}

let converted: Document | undefined;

/** Converted once, because it is large and never changes. */
export function documentOf(system: System): Document {
  return (converted ??= system.specSelectors.specJson().toJS());
}
