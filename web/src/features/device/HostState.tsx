// How the host on this device is doing, while it is not simply running.

import type { ComponentChildren } from "preact";
import type { Failure } from "../../net/device/messages";
import { Beside, Button, useAnswer, useArrival, usePage, WaitingScreen } from "../../ui";
import { words } from "./words";
import "./device.css";

/** Only the start page can do without the host. A table would think its connection lost. */
export function HostState({ children }: { children: ComponentChildren }) {
  const { device, players, router } = usePage();
  const known = useAnswer(async () => device && players.refresh().then(() => true)).answer;
  if (!device) return children;
  const state = device.host.state.value;
  if (state !== "ready" && state !== "loading") return <Stopped cause={state} />;
  return (
    <>
      {known || router.route.value.page === "start" ? children : <WaitingScreen />}
      {state === "loading" && <Loading />}
    </>
  );
}

/** The last tenth stands for starting what has arrived. */
function Loading() {
  const part = usePage().device?.host.loaded.value ?? 0;
  return (
    <aside class="host-loading">
      <label>
        {words.value.device.loading}
        <progress value={0.9 * part} />
      </label>
    </aside>
  );
}

function Stopped({ cause }: { cause: Failure }) {
  const { connection, device } = words.value;
  const label = cause === "elsewhere" ? connection.takeOver : connection.retry;
  useArrival(device.stopped[cause]);
  return (
    <Beside class="message">
      <div role="alert">
        <h1>{device.stopped[cause]}</h1>
      </div>
      <Button class="main" data-first label={label} onClick={() => location.reload()} />
    </Beside>
  );
}
