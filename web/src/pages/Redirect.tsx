import { useLayoutEffect } from "preact/hooks";
import { navigate } from "../router";

/** A page that only leads to another, and leaves no step for the back button. */
export function Redirect({ to }: { to: string }) {
  useLayoutEffect(() => navigate(to, { replace: true }), [to]);
  return null;
}
