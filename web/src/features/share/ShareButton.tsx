// Sharing a finished game. Its link is read-only, and tells nothing of its table.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { explain } from "../../i18n/words";
import { addressOf } from "../../net/address";
import type { Api, StoredGame } from "../../net/api";
import { ownLink, underRoot } from "../../net/root";
import { copyTextOf } from "../../platform/clipboard";
import { Button, Dialog, useAnswer, usePage, useServer } from "../../ui";
import { Phones } from "../invite/Phones";
import { words } from "./words";
import "./ShareButton.css";

interface ShareProps {
  text: string;
  /** Without one, the text goes alone. */
  game?: StoredGame;
  /** Linked to in place of the game, where nobody else can reach that. */
  address?: string;
}

export async function sharePath(api: Api, game?: StoredGame) {
  if (!game || "share" in game) return game && underRoot(addressOf("share", game));
  const { games } = await api.describeTable(game.code);
  return games.find(({ round }) => round === game.round)?.share;
}

function ShareDialog({ text, game, address, onClose }: ShareProps & { onClose(): void }) {
  const { api, notices } = usePage();
  const { sharing } = words.value;
  const [site, shown] = [useServer()?.link, useRef<HTMLPreElement>(null)];
  const { answer, refusal } = useAnswer(async () => ({ path: await sharePath(api, game) }));
  const ofGame = site && answer?.path && new URL(answer.path, site);
  const link = api.reachable ? ofGame : address && ownLink(address);
  const whole = link ? `${text}\n${link}` : text;
  const waiting = !answer && !refusal;
  const send = () => navigator.share({ text: whole }).catch(() => {});
  const copy = () =>
    notices.notify({ text: copyTextOf(shown.current) ? sharing.copied : sharing.notCopied });
  return (
    <Dialog title={sharing.share} onClose={onClose}>
      <pre ref={shown} class="shared">
        {whole}
      </pre>
      {site && refusal && <p role="alert">{explain(refusal)}</p>}
      <div class="row">
        <Button class="main grow" disabled={waiting} label={sharing.copy} onClick={copy} />
        {"share" in navigator && (
          <Button class="grow" disabled={waiting} label={sharing.send} onClick={send} />
        )}
      </div>
      {api.reachable && answer?.path && site === null && <Phones link={null} />}
    </Dialog>
  );
}

export function ShareButton(props: ShareProps) {
  const open = useSignal(false);
  if (!usePage().api.reachable && !props.address) return null;
  return (
    <>
      <Button class="warm" label={words.value.sharing.share} onClick={() => (open.value = true)} />
      {open.value && <ShareDialog {...props} onClose={() => (open.value = false)} />}
    </>
  );
}
