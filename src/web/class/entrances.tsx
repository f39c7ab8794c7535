// The ways into a class. The code behind them is fetched only when one is opened.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Panel, Pending } from "../parts/page.js";
import { BASE_URL } from "../requests/connect.js";
import { type Loaded, useLoaded } from "../requests/loading.js";
import { useSession } from "../session.js";

/** A browser remembers that an import failed, so the retry is a reload, once the server answers. */
function useCode<Code>(load: () => Promise<Code>): Loaded<Code> {
  const tries = useRef(0);
  return useLoaded(async () => {
    if (tries.current++ > 0 && (await fetch(BASE_URL)).ok) location.reload();
    return load();
  }, []);
}

export function TeacherEntrance({ route }: { route: string[] }): JSX.Element {
  const code = useCode(() => import("./teacher/teacher.js"));
  return code.value ? <code.value.Teacher route={route} /> : <Pending loaded={code} />;
}

export function TabletEntrance(): JSX.Element {
  const code = useCode(() => import("./tablet.js"));
  return code.value ? <code.value.Tablet /> : <Pending loaded={code} />;
}

/** For the home screen. A managed player cannot manage children. */
export function ClassesCard(): JSX.Element | null {
  if (useSession().me.managerId !== null) return null;
  return (
    <Panel title="Teach a class">
      <p>Paste your class list, give each table a tablet, and see how every child gets on.</p>
      <a class="button" href="#/class">
        Your classes
      </a>
    </Panel>
  );
}
