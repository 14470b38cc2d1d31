import { useSignal } from "@preact/signals";
import { asRequestError } from "../../net/host";
import { download, fileName } from "../../platform/download";
import { Button, FileButton, useAttempt, usePage } from "../../ui";
import { words } from "./words";

export function Backups({ onRestored }: { onRestored(): void }) {
  const { api, device, notices, players } = usePage();
  const text = { ...words.value.backups, ...(device && words.value.deviceBackups) };
  const [working, attempt] = [useSignal(false), useAttempt()];
  const save = async () =>
    download(await api.fetchBackup(), fileName(device ? "backup" : "sqlite3"));
  const restore = async (file: File, replace = false): Promise<void> => {
    working.value = true;
    const refusal = await api.restoreBackup(file, replace).then(() => null, asRequestError);
    working.value = false;
    if (refusal?.code === "has_games") {
      const about = text.replaceAbout(file.name);
      if (await notices.confirm({ title: text.replaceTitle, text: about, yes: text.replace }))
        await restore(file, true);
      return;
    }
    if (refusal) throw refusal;
    notices.notify({ text: text.restored });
    await players.refresh();
    onRestored();
  };
  return (
    <section class="card" aria-label={text.title}>
      <h2>{text.title}</h2>
      <p class="soft" role="status">
        {working.value ? text.restoring : text.about}
      </p>
      <div class="pair">
        <Button label={text.download} onClick={() => attempt(save)} />
        <FileButton label={text.restore} onFile={(file) => attempt(() => restore(file))} />
      </div>
    </section>
  );
}
