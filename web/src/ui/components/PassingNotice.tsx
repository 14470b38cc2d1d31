import { usePage } from "../page";
import { BlockPicture } from "./pictures";

/** The announcer has already said it, so a screen reader skips this. A dialog has its own. */
export function PassingNotice() {
  const { notices } = usePage();
  const shown = notices.shown.value;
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
