// The ways back to a seat and to the host's role, from another device or address.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { encode } from "uqr";
import { words } from "../../../../i18n/words";
import { seatLink, tableAddress } from "../../../../net/address";
import { ownLink } from "../../../../net/root";
import { standingOf } from "../../../../state/standing";
import { rescueFocus } from "../../../hooks/focus";
import { BecomeHost } from "../../../owner/BecomeHost";
import { Phones } from "../../../owner/Phones";
import { usePage } from "../../../page";
import { CopyLink } from "./Invite";
import type { AtTable } from "./props";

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
  const { visits } = usePage();
  const { carry } = words.value;
  const [shown, token] = [useSignal(false), visits.tokenFor(code)];
  useEffect(() => {
    if (!shown.value) return;
    rescueFocus("details .invite button");
    document.querySelector("details .invite")?.scrollIntoView({ block: "center" });
  }, [shown.value]);
  if (!token) return null;
  const link = seatLink(table ?? ownLink(tableAddress(code)), token);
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
          <button type="button" onClick={() => (shown.value = true)}>
            {carry.show}
          </button>
        )}
      </div>
    </details>
  );
}

/** Drawn here, so that the token is in no request's address. */
function QrCode({ text, label }: { text: string; label: string }) {
  const { data, size } = encode(text, { border: 3 });
  const dark = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} width="156" height="156">
      <rect width={size} height={size} fill="#fff" />
      <path d={dark.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}
