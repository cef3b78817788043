import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";

/** A component that is drawn again only when one of its props, or a signal that it reads, changes. */
export function memo<Props extends object>(Draw: FunctionComponent<Props>) {
  return (props: Props) => useMemo(() => <Draw {...props} />, Object.entries(props).flat());
}
