// The ways back to a seat and to the host's role, from another device or address.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { encode } from "uqr";
import { words } from "../../../../i18n/words";
import { seatLink, tableAddress } from "../../../../net/address";
import { ownLink } from "../../../../net/root";
import { standingOf } from "../../../../state/standing";
import { rescueFocus } from "../../../hooks/focus";
import { usePage } from "../../../page";
import { CopyLink } from "./Invite";
import type { AtTable } from "./props";

export function Recovery({ session, room }: AtTable) {
  const standing = standingOf(room, session.guest.value);
  const owner = session.isHost.value && !room.deputy;
  return (
    <>
      {(owner || standing === "seated" || standing === "waiting") && (
        <CarrySeat code={room.code} table={room.link} />
      )}
      <HostKey session={session} owner={owner} />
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
            {table && <QrCode text={link} label={carry.qr} />}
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

function HostKey({ session, owner }: Pick<AtTable, "session"> & { owner: boolean }) {
  const { notices } = usePage();
  const { hostKey } = words.value;
  const key = useSignal("");
  useEffect(() => {
    if (!owner || !key.value) return;
    key.value = "";
    notices.notify({ text: hostKey.done });
    rescueFocus("dialog summary", "summary");
  }, [owner]);
  const reclaim = (event: Event) => {
    event.preventDefault();
    session.send({ type: "reclaim", key: key.value });
  };
  if (owner) return null;
  return (
    <details>
      <summary>{hostKey.title}</summary>
      <form class="column" onSubmit={reclaim}>
        <p class="soft">{hostKey.about}</p>
        <div class="row">
          <input
            class="grow"
            type="password"
            aria-label={hostKey.key}
            placeholder={hostKey.key}
            required
            maxLength={100}
            autocomplete="off"
            onInput={(event) => (key.value = event.currentTarget.value)}
          />
          <button type="submit">{hostKey.use}</button>
        </div>
      </form>
    </details>
  );
}
