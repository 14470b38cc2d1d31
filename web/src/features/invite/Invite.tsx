import { useRef } from "preact/hooks";
import { addressOf } from "../../net/address";
import { underRoot } from "../../net/root";
import { copyTextOf } from "../../platform/clipboard";
import type { RoomView } from "../../protocol/types";
import { Button, usePage } from "../../ui";
import { Phones, TvAddress } from "./Phones";
import { QrCode } from "./QrCode";
import { words } from "./words";
import "./Invite.css";

export const TableCode = ({ room }: { room: RoomView }) => (
  <p>
    {words.value.invite.code} <strong class="code">{room.code}</strong>
  </p>
);

export function Invite({ room }: { room: RoomView }) {
  const { invite } = words.value;
  const screen = underRoot(addressOf("screen", room));
  if (!usePage().api.reachable) return <p class="soft">{invite.passRound}</p>;
  return (
    <>
      {room.link ? (
        <div class="invite">
          <QrCode text={room.link} />
          <TableCode room={room} />
          <p class="soft">{invite.scan}</p>
          <CopyLink link={room.link} />
        </div>
      ) : (
        <TableCode room={room} />
      )}
      <Phones link={room.link} />
      {room.link && !room.screens && <TvAddress link={room.link} />}
      {/* In a new tab, since this one holds a seat. */}
      <a class="button quiet" href={screen} target="_blank" rel="noopener">
        {invite.screen}
      </a>
    </>
  );
}

/** With a `label` of its own, the link is too long to show whole. */
export function CopyLink({ link, label }: { link: string; label?: string }) {
  const { notices } = usePage();
  const { invite } = words.value;
  const shown = useRef<HTMLParagraphElement>(null);
  const copy = () => {
    notices.notify({ text: copyTextOf(shown.current) ? invite.copied : invite.notCopied });
  };
  return (
    <>
      <p class={label ? "long-link one-line" : "address name"} ref={shown}>
        {link}
      </p>
      <Button label={label ?? invite.copy} onClick={copy} />
    </>
  );
}
