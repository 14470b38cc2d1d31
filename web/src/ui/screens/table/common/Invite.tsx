import { useRef } from "preact/hooks";
import { words } from "../../../../i18n/words";
import { addressOf } from "../../../../net/address";
import { underRoot } from "../../../../net/root";
import { copyTextOf } from "../../../../platform/clipboard";
import type { RoomView } from "../../../../protocol/types";
import { QrCode } from "../../../components/QrCode";
import { Phones } from "../../../owner/Phones";
import { usePage } from "../../../page";

export function Invite({ room }: { room: RoomView }) {
  const { lobby } = words.value;
  const code = (
    <p>
      {lobby.code} <strong class="code">{room.code}</strong>
    </p>
  );
  return (
    <>
      {room.link ? (
        <div class="invite">
          <QrCode text={room.link} label={lobby.qr} />
          {code}
          <p class="soft">{lobby.scan}</p>
          <CopyLink link={room.link} />
        </div>
      ) : (
        code
      )}
      <Phones link={room.link} />
    </>
  );
}

/** In a new tab, since this one holds a seat. */
export function ScreenLink({ room }: { room: RoomView }) {
  return (
    <a
      class="button quiet"
      href={underRoot(addressOf("screen", room))}
      target="_blank"
      rel="noopener"
    >
      {words.value.tv.open}
    </a>
  );
}

/** With a `label` of its own, the link is too long to show whole. */
export function CopyLink({ link, label }: { link: string; label?: string }) {
  const { notices } = usePage();
  const { lobby } = words.value;
  const shown = useRef<HTMLParagraphElement>(null);
  const copy = () => {
    notices.notify({ text: copyTextOf(shown.current) ? lobby.copied : lobby.notCopied });
  };
  return (
    <>
      <p class={label ? "long-link" : "address"} ref={shown}>
        {link}
      </p>
      <button type="button" onClick={copy}>
        {label ?? lobby.copy}
      </button>
    </>
  );
}
