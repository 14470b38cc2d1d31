import { useSignal } from "@preact/signals";
import { explain } from "../../i18n/words";
import { PanelScreen, usePage, useServer } from "../../ui";
import { HomeScreenCard } from "../device/Keeping";
import { PhonesCard } from "../invite/Phones";
import { Backups } from "./Backups";
import { OwnerKey } from "./OwnerKey";
import { ServerPlayers } from "./ServerPlayers";
import { ServerTables } from "./ServerTables";
import { words } from "./words";

export function OwnerScreen() {
  const { owner, titles } = words.value;
  const { api, device } = usePage();
  const restores = useSignal(0);
  const server = useServer(restores.value);
  return (
    <PanelScreen name="owner" title={titles.owner}>
      {server && !server.owner && (
        <section class="card" data-first>
          <h2>{explain("not_owner")}</h2>
          <OwnerKey label={owner.useKey} />
        </section>
      )}
      {server?.owner && (
        <>
          {device ? <HomeScreenCard /> : <PhonesCard link={server.link} />}
          {server.backups && <Backups onRestored={() => restores.value++} />}
          {server.players && api.reachable && <ServerPlayers key={`players ${restores.value}`} />}
          <ServerTables key={restores.value} />
        </>
      )}
    </PanelScreen>
  );
}
