import { download } from "../../platform/download";
import { today } from "../../state/progress/days";
import { Button, FileButton, useAttempt, usePage } from "../../ui";
import { words } from "./words";

export function SaveProgress({ id }: { id: string }) {
  const [{ api }, attempt] = [usePage(), useAttempt()];
  const save = async () => download(await api.progressFile(id), `stacko-progress-${today()}.json`);
  return <Button label={words.value.file.save} onClick={() => attempt(save)} />;
}

/** With no `id`, it is for the device's first player. */
export function LoadProgress({ id, onLoaded }: { id?: string; onLoaded(id: string): unknown }) {
  const [{ api, notices, players }, attempt] = [usePage(), useAttempt()];
  const { file: text } = words.value;
  const load = async (file: File) => {
    const player = id ?? (await players.ensure())?.id;
    if (!player) return;
    await api.loadProgress(player, file);
    await onLoaded(player);
    notices.notify({ text: text.loaded });
  };
  return <FileButton label={text.load} onFile={(file) => attempt(() => load(file))} />;
}
