import { useSignal } from "@preact/signals";
import { explain, words } from "../../i18n/words";
import { PanelScreen } from "../components/PanelScreen";
import { useServer } from "../hooks/server";
import { Backups } from "./Backups";
import { OwnerKey } from "./OwnerKey";
import { Phones } from "./Phones";
import { ServerTables } from "./ServerTables";

export function OwnerScreen() {
  const { owner, phones } = words.value;
  const restores = useSignal(0);
  const server = useServer(restores.value);
  return (
    <PanelScreen name="owner" title={owner.title}>
      {server && !server.owner && (
        <section class="card" data-first>
          <h2>{explain("not_owner")}</h2>
          <OwnerKey label={owner.useKey} />
        </section>
      )}
      {server?.owner && (
        <>
          <section class="card" aria-label={phones.title}>
            <h2>{phones.title}</h2>
            {server.link && <p class="name">{phones.at(server.link)}</p>}
            <Phones link={server.link} main />
          </section>
          {server.backups && <Backups onRestored={() => restores.value++} />}
          <ServerTables key={restores.value} />
        </>
      )}
    </PanelScreen>
  );
}
