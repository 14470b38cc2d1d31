// A game as a file: its video and its record.

import { useSignal } from "@preact/signals";
import type { StoredGame } from "../../net/api";
import { download, fileName } from "../../platform/download";
import { videoType } from "../../platform/video";
import { PAGES } from "../../protocol/constants";
import type { Timeline } from "../../state/replay/timeline";
import { Button, FileButton, useAttempt, usePage } from "../../ui";
import { words } from "./words";

/** Once pressed, the video is saved whichever screen comes next. */
export function VideoButton({ fall, caption }: { fall: Timeline | null; caption: string }) {
  const { notices, stage } = usePage();
  const { files } = words.value;
  const [attempt, filming] = [useAttempt(), useSignal(false)];
  const save = async () => {
    if (!fall) return;
    filming.value = true;
    notices.notify({ text: files.filming });
    const video = await stage
      .filmFall(fall, `Stacko · ${caption}`)
      .finally(() => (filming.value = false));
    download(video, fileName(video.type.includes("mp4") ? "mp4" : "webm"));
    notices.notify({ text: files.filmed });
  };
  if (!videoType() || !stage.working.value) return null;
  return (
    <Button
      disabled={!fall}
      aria-disabled={filming.value}
      label={files.video}
      onClick={() => attempt(save)}
    />
  );
}

/** Not a plain link, whose failure the page would never hear of. */
export function SaveButton({ game }: { game: StoredGame }) {
  const [{ api }, attempt] = [usePage(), useAttempt()];
  const save = async () => download(await api.storedRecord(game), fileName("json"));
  return <Button label={words.value.files.save} onClick={() => attempt(save)} />;
}

export function OpenFile(props: { class?: string }) {
  const [{ openedReplay }, attempt] = [usePage(), useAttempt()];
  const open = (file: File) => attempt(() => openedReplay.open(file).then(() => PAGES.replay));
  return <FileButton {...props} label={words.value.files.open} onFile={open} />;
}
