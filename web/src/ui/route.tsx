import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { clearNotice } from "../game/notices";

export const path = signal(location.pathname);

window.addEventListener("popstate", () => {
  path.value = location.pathname;
});

export function go(to: string): void {
  history.pushState(null, "", to);
  clearNotice();
  path.value = to;
}

export function Link(props: { to: string; class?: string; children: ComponentChildren }) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(props.to);
  };
  return (
    <a href={props.to} class={props.class ?? "button"} onClick={follow}>
      {props.children}
    </a>
  );
}
