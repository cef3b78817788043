import type { ComponentChildren, ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";
import { waitOn } from "./taps";

interface Look {
  /** `primary` is the one thing to do next; `quiet` has no frame. */
  kind?: "plain" | "primary" | "quiet" | "danger";
  size?: "small" | "normal" | "large";
  icon?: IconName;
  /** The name of a button that shows only an icon. */
  label?: string;
  class?: string;
  children?: ComponentChildren;
}

function dress<Rest>(props: Look & Rest) {
  const {
    kind = "plain",
    size = "normal",
    icon,
    label,
    class: extra = "",
    children,
    ...rest
  } = props;
  const shape = children === undefined ? "button-round" : "";
  return {
    ...rest,
    class: `button button-${kind} button-${size} ${shape} ${extra}`,
    "aria-label": label,
    title: label,
    children: (
      <>
        {icon && <Icon name={icon} />}
        {children}
      </>
    ),
  };
}

/** If `onClick` gives a promise, the button cannot be used again until that has settled. */
export function Button(props: Look & Omit<ComponentProps<"button">, keyof Look>) {
  const onClick: typeof props.onClick = (event) => {
    const work: unknown = props.onClick?.(event);
    if (work instanceof Promise) void waitOn(work);
  };
  return <button type="button" {...dress(props)} onClick={onClick} />;
}

/** A link that looks like a button. */
export function LinkButton(props: Look & { href: string; download?: string; onClick?(): void }) {
  return <a {...dress(props)} />;
}
