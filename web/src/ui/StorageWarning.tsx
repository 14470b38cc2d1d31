import { useSignal } from "@preact/signals";
import { words } from "../i18n/words";
import { IconButton } from "./components/pictures";
import { usePage } from "./page";

/** It stays until it is closed, since a passing notice would give way to the game's news. */
export function StorageWarning() {
  const [{ unsaved }, read] = [usePage(), useSignal(false)];
  if (!unsaved.value || read.value) return null;
  return (
    <div class="card row unsaved" role="alert">
      <p class="grow">{words.value.unsaved}</p>
      <IconButton icon="close" label={words.value.close} onClick={() => (read.value = true)} />
    </div>
  );
}
