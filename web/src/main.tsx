// Makes the page's parts and joins them. No other module does anything when it is imported.

import { effect } from "@preact/signals-core";
import { options, render } from "preact";
import { App } from "./features/app/App";
import { moveProgressToHost } from "./features/progress/moveToHost";
import { meetTwin } from "./features/progress/twin";
import { explain, language, languageFor } from "./i18n/words";
import { watchHands } from "./input/hands";
import { createApi } from "./net/api";
import { DeviceHost } from "./net/device/deviceHost";
import { httpHost } from "./net/httpHost";
import { Server } from "./net/server";
import { listenTo } from "./platform/events";
import { Installation } from "./platform/installation";
import { addMissingBuiltIns } from "./platform/olderBrowsers";
import { inOneTab } from "./platform/oneTab";
import { SoundPlayer } from "./platform/sound";
import { BrowserStorage } from "./platform/storage";
import { Visits } from "./platform/visits";
import { Notices } from "./state/notices";
import { loadPreferences } from "./state/preferences";
import { Players } from "./state/progress/players";
import { OpenedReplay } from "./state/replay/openedReplay";
import { createRouter, type Page, Stage } from "./ui";
import { probeOf } from "./view/probe";
import { TowerView } from "./view/towerView";

function startDevice(): Page["device"] {
  const worker = document.querySelector<HTMLMetaElement>("meta[name=stacko-worker]")?.content;
  const host = new DeviceHost(new URL(worker ?? "", location.href).href);
  const installation = new Installation();
  // Afterwards, so that the files are kept from the browser's cache and not downloaded twice.
  effect(() => void (host.state.value === "ready" && installation.keepOffline()));
  return { host, installation };
}

async function start(): Promise<void> {
  addMissingBuiltIns();
  const device = import.meta.env.MODE === "site" ? startDevice() : null;
  const storage = new BrowserStorage(() => localStorage);
  const preferences = loadPreferences(storage);
  const notices = new Notices();
  effect(() => {
    language.value = languageFor([preferences.language.value, ...navigator.languages]);
    document.documentElement.lang = language.value;
  });

  const api = createApi(device?.host ?? httpHost);
  const tab = new BrowserStorage(() => sessionStorage);
  const players = new Players(api, tab, (error) => notices.complain(explain(error)));
  if (!device) {
    // What a failure leaves in the browser is moved at the next visit.
    const moveProgress = () => moveProgressToHost(api, storage, inOneTab).catch(() => {});
    if ((await meetTwin(api, storage, tab, moveProgress)) === "leaving") return;
    await moveProgress();
    // Before any socket opens, since this gives the browser its cookie.
    await players.refresh();
  }

  const canvas = document.createElement("canvas");
  canvas.className = "scene";
  canvas.setAttribute("aria-hidden", "true");
  document.body.prepend(canvas);
  const view = new TowerView(canvas, preferences.picture.value);

  const sound = new SoundPlayer(
    () => preferences.muted.peek(),
    () => preferences.music.peek(),
  );
  listenTo(window, ["pointerup", "keydown"], () => sound.unlock());

  const server = new Server(api);
  const becomeOwner = (ticket: string) =>
    server.becomeOwner({ ticket }).catch((error) => notices.complain(explain(error)));

  const page: Page = {
    api,
    device,
    stage: new Stage(view, preferences.picture),
    hands: watchHands(view, notices),
    router: createRouter(() => notices.clear(), becomeOwner),
    server,
    unsaved: storage.failing,
    notices,
    sound,
    preferences,
    players,
    visits: new Visits(storage),
    openedReplay: new OpenedReplay(api, () => sessionStorage),
  };
  effect(() => void device?.installation.setBetweenGames(page.router.route.value.page === "start"));
  // For browser tests and benchmarks.
  const notify = notices.notify.bind(notices);
  Object.assign(window, { stacko: { ...probeOf(view), notify, makeTable: api.makeTable } });
  // Effects run before the next press. A frame later, they could undo it with older values.
  options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);
  render(<App page={page} />, document.getElementById("app") ?? document.body);
}

// outdated.js has told a browser that is too old.
if (!document.getElementById("outdated")) start();
