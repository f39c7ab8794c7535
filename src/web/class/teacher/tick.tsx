import type { ComponentChildren, JSX } from "preact";

interface Props {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  children: ComponentChildren;
}

export function Tick({ isOn, onChange, children }: Props): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <bdi>{children}</bdi>
    </label>
  );
}
