import { useEffect, useRef } from "preact/hooks";
import type { Session } from "../../state/session";
import { Button, rescueFocus, usePage, useServer } from "../../ui";
import { OwnerKey } from "./OwnerKey";
import { words } from "./words";

/** The server's owner can take any table's host role. */
export function BecomeHost({ session, hosting }: { session: Session; hosting: boolean }) {
  const { notices } = usePage();
  const { owner } = words.value;
  const [server, asked] = [useServer(), useRef(false)];
  useEffect(() => {
    if (!hosting || !asked.current) return;
    asked.current = false;
    notices.notify({ text: owner.hosting });
    rescueFocus("dialog summary", "summary");
  }, [hosting]);
  // On a new socket, since this one may be older than the owner's cookie.
  const reclaim = () => {
    asked.current = true;
    const stop = session.listen({
      updated() {
        stop();
        session.send({ type: "reclaim" });
      },
    });
    session.transport.connect();
  };
  if (hosting) return null;
  return server?.owner ? (
    <Button label={owner.becomeHost} onClick={reclaim} />
  ) : (
    <details>
      <summary>{owner.mine}</summary>
      <OwnerKey label={owner.becomeHost} onOwner={reclaim} />
    </details>
  );
}
