// Sharing a finished game. Its link is read-only, and tells nothing of its table.

import { useRef } from "preact/hooks";
import { explain, words } from "../../i18n/words";
import { copyTextOf } from "../../platform/clipboard";
import { Dialog } from "../components/Dialog";
import { useAnswer } from "../hooks/answer";
import { useServer } from "../hooks/server";
import { Phones } from "../owner/Phones";
import { usePage } from "../page";

interface ShareProps {
  text: string;
  /** Finds the path of the game's read-only link, if it has one. */
  findPath(): Promise<string | undefined>;
  onClose(): void;
}

export function ShareDialog({ text, findPath, onClose }: ShareProps) {
  const { notices } = usePage();
  const { daily } = words.value;
  const [site, shown] = [useServer()?.link, useRef<HTMLPreElement>(null)];
  const { answer, refusal } = useAnswer(async () => ({ path: await findPath() }));
  const whole = site && answer?.path ? `${text}\n${new URL(answer.path, site)}` : text;
  const waiting = !answer && !refusal;
  const copy = () =>
    notices.notify({ text: copyTextOf(shown.current) ? daily.copied : daily.notCopied });
  return (
    <Dialog title={daily.share} onClose={onClose}>
      <pre ref={shown} class="shared">
        {whole}
      </pre>
      {site && refusal && <p role="alert">{explain(refusal)}</p>}
      <div class="row">
        <button type="button" class="main grow" disabled={waiting} onClick={copy}>
          {daily.copy}
        </button>
        {"share" in navigator && (
          <button
            type="button"
            class="grow"
            disabled={waiting}
            onClick={() => navigator.share({ text: whole }).catch(() => {})}
          >
            {daily.send}
          </button>
        )}
      </div>
      {answer?.path && site === null && <Phones link={null} />}
    </Dialog>
  );
}
