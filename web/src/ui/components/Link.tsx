import type { ComponentChildren } from "preact";
import { underRoot } from "../../net/root";
import { usePage } from "../page";

export function Link(props: { to: string; class?: string; children: ComponentChildren }) {
  const { router } = usePage();
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    router.go(props.to);
  };
  return (
    <a href={underRoot(props.to)} class={props.class ?? "button"} onClick={follow}>
      {props.children}
    </a>
  );
}
