import { words } from "../../i18n/words";
import { storedRecord } from "../../net/api";
import { useAttempt } from "../hooks/attempt";

/** Not a plain link, whose failure the page would never hear of. */
export function SaveButton({ code, round }: { code: string; round: number }) {
  const attempt = useAttempt();
  const save = async () => {
    const record = new Blob([await storedRecord(code, round)], { type: "application/json" });
    const href = URL.createObjectURL(record);
    const download = `stacko-${code}-${round}.json`;
    Object.assign(document.createElement("a"), { href, download }).click();
    // Safari asks the player first, and reads the file afterwards.
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
    return undefined;
  };
  return (
    <button type="button" onClick={() => attempt(save)}>
      {words.value.menu.save}
    </button>
  );
}
