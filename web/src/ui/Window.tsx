import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { notice } from "../game/notices";
import { stage } from "../scene/stage";
import { BlockPicture } from "./pictures";

/** The space that a screen leaves for the tower. The camera fits the tower into it. */
export function Window({ children }: { children?: ComponentChildren }) {
  const space = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = space.current;
    if (!element) return;
    const observer = new ResizeObserver(() => stage.fit(element.getBoundingClientRect()));
    observer.observe(element);
    observer.observe(stage.canvas);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="window" ref={space}>
      {children}
    </div>
  );
}

/** The announcer has already said it, so a screen reader skips this. A dialog has its own. */
export function PassingNotice() {
  const shown = notice.value;
  if (!shown) return null;
  return (
    <div key={shown.rule ?? shown} class={`notice ${shown.mood ?? ""}`} aria-hidden="true">
      {shown.block && <BlockPicture block={shown.block} />}
      <p>
        <strong>{shown.text}</strong> {shown.detail}
      </p>
    </div>
  );
}
