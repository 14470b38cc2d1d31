import { BlockPicture } from "./art/pictures";
import { usePage } from "./page";
import "./PassingNotice.css";

/** The announcer has already said it, so a screen reader skips this.  */
export function PassingNotice({ inDialog }: { inDialog?: boolean }) {
  const { notices } = usePage();
  const shown = notices.shown.value;
  if (!shown) return null;
  const covered = notices.dialogs.value > 0 && !inDialog;
  return (
    <div
      key={shown.rule ?? shown}
      class={`notice ${shown.mood ?? ""} ${covered ? "covered" : ""}`}
      aria-hidden="true"
    >
      {shown.block && <BlockPicture block={shown.block} />}
      <p>
        <strong>{shown.text}</strong> {shown.detail}
      </p>
    </div>
  );
}
