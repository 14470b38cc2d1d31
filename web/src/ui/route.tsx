import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { clearNotice } from "../game/notices";
import { type Route, routeOf, tableAddress } from "../net/address";

export const route = signal(readAddressBar());

window.addEventListener("popstate", () => {
  route.value = readAddressBar();
});

/** A table's address is put right, which also takes a seat's token out of sight and history. */
function readAddressBar(): Route {
  const found = routeOf(location.pathname + location.hash);
  const tidy = found.screen === "table" ? tableAddress(found.code, found.round) : location.pathname;
  if (tidy !== location.pathname || location.hash) {
    history.replaceState(null, "", location.origin + tidy);
  }
  return found;
}

export function go(to: string): void {
  history.pushState(null, "", to.replace(/#.*/, ""));
  clearNotice();
  route.value = routeOf(to);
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
