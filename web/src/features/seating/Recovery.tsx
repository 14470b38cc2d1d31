// The ways back to a seat and to the host's role, from another device or address.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { addressOf, seatLink } from "../../net/address";
import { ownLink } from "../../net/root";
import type { AtTable } from "../../state/session";
import { Button, rescueFocus, usePage } from "../../ui";
import { CopyLink } from "../invite/Invite";
import { Phones } from "../invite/Phones";
import { QrCode } from "../invite/QrCode";
import { BecomeHost } from "../owner/BecomeHost";
import { standingOf } from "./standing";
import { words } from "./words";

export function Recovery({ session, room }: AtTable) {
  const standing = standingOf(room, session.guest.value);
  const hosting = session.isHost.value && !room.deputy;
  return (
    <>
      {(hosting || standing === "seated" || standing === "waiting") && (
        <CarrySeat code={room.code} table={room.link} />
      )}
      <BecomeHost session={session} hosting={hosting} />
    </>
  );
}

/** `table` is the table's link, if other devices can reach it. */
export function CarrySeat({ code, table }: { code: string; table: string | null }) {
  const { api, visits } = usePage();
  const { carry } = words.value;
  const [shown, token] = [useSignal(false), visits.tokenFor(code)];
  useEffect(() => {
    if (!shown.value) return;
    rescueFocus("details .invite button");
    document.querySelector("details .invite")?.scrollIntoView({ block: "center" });
  }, [shown.value]);
  if (!token || !api.reachable) return null;
  const link = seatLink(table ?? ownLink(addressOf("table", { code })), token);
  return (
    <details onToggle={() => (shown.value = false)}>
      <summary>{carry.title}</summary>
      <div class="column">
        <p>{carry.warning}</p>
        {shown.value ? (
          <div class="invite">
            {table ? <QrCode text={link} label={carry.qr} /> : <Phones link={null} />}
            <p class="soft">{carry.about}</p>
            <CopyLink link={link} />
          </div>
        ) : (
          <Button label={carry.show} onClick={() => (shown.value = true)} />
        )}
      </div>
    </details>
  );
}
