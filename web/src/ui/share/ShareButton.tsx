import { useSignal } from "@preact/signals";
import { words } from "../../i18n/words";
import type { StoredGame } from "../../net/api";
import { sharePath } from "../../net/api";
import { ShareDialog } from "./ShareDialog";

/** With no `game`, the text goes alone. */
export function ShareButton({ text, game }: { text: string; game?: StoredGame }) {
  const sharing = useSignal(false);
  return (
    <>
      <button type="button" class="warm" onClick={() => (sharing.value = true)}>
        {words.value.daily.share}
      </button>
      {sharing.value && (
        <ShareDialog
          text={text}
          findPath={async () => (game ? sharePath(game) : null)}
          onClose={() => (sharing.value = false)}
        />
      )}
    </>
  );
}
