import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePage } from "../page";

/** The space that a screen leaves for the tower. The camera fits the tower into it. */
export function TowerSpace({ children }: { children?: ComponentChildren }) {
  const { view } = usePage();
  const space = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = space.current;
    if (!element) return;
    const observer = new ResizeObserver(() => view.fit(element.getBoundingClientRect()));
    observer.observe(element);
    observer.observe(view.canvas);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="window" ref={space}>
      {children}
    </div>
  );
}
