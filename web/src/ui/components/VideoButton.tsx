import { useSignal } from "@preact/signals";
import { words } from "../../i18n/words";
import { download, fileName } from "../../platform/download";
import { Film, videoType } from "../../platform/video";
import { type Fall, filmFall } from "../../replay/fallVideo";
import backdropAddress from "../art/room.svg";
import { useAttempt } from "../hooks/attempt";
import { usePage } from "../page";

/** Once pressed, the video is saved whichever screen comes next.  */
export function VideoButton(props: { fall: Fall | null; caption: string }) {
  const { fall, caption } = props;
  const { notices, preferences, viewStatus } = usePage();
  const { result } = words.value;
  const [attempt, filming] = [useAttempt(), useSignal(false)];
  const save = async () => {
    if (!fall) return undefined;
    filming.value = true;
    notices.notify({ text: result.filming });
    try {
      const backdrop = Object.assign(new Image(), { src: backdropAddress });
      await backdrop.decode();
      const film = new Film(backdrop, `Stacko · ${caption}`);
      const video = await filmFall(fall, film, preferences.picture.value);
      download(video, fileName(video.type.includes("mp4") ? "mp4" : "webm"));
      notices.notify({ text: result.filmed });
    } finally {
      filming.value = false;
    }
  };
  if (!videoType() || !viewStatus.working.value) return null;
  return (
    <button
      type="button"
      disabled={!fall}
      aria-disabled={filming.value}
      onClick={() => attempt(save)}
    >
      {result.video}
    </button>
  );
}
