// Makes the page's parts and joins them. No other module does anything when it is imported.

import { effect } from "@preact/signals-core";
import { render } from "preact";
import { App } from "./features/app/App";
import { explain, language, languageFor } from "./i18n/words";
import { watchHands } from "./input/hands";
import { createApi } from "./net/api";
import { httpHost } from "./net/httpHost";
import { Server } from "./net/server";
import { listenTo } from "./platform/events";
import { addMissingBuiltIns } from "./platform/olderBrowsers";
import { SoundPlayer } from "./platform/sound";
import { BrowserStorage } from "./platform/storage";
import { Visits } from "./platform/visits";
import { Notices } from "./state/notices";
import { loadPreferences } from "./state/preferences";
import { Bests } from "./state/progress/bests";
import { Progress } from "./state/progress/progress";
import { OpenedReplay } from "./state/replay/openedReplay";
import { createRouter, type Page, Stage } from "./ui";
import { probeOf } from "./view/probe";
import { TowerView } from "./view/towerView";

function start(): void {
  addMissingBuiltIns();
  const storage = new BrowserStorage(() => localStorage);
  const preferences = loadPreferences(storage);
  const notices = new Notices();
  effect(() => {
    language.value = languageFor([preferences.language.value, ...navigator.languages]);
    document.documentElement.lang = language.value;
  });

  const canvas = document.createElement("canvas");
  canvas.className = "scene";
  canvas.setAttribute("aria-hidden", "true");
  document.body.prepend(canvas);
  const view = new TowerView(canvas, preferences.picture.value);

  const sound = new SoundPlayer(() => preferences.muted.peek());
  listenTo(window, ["pointerup", "keydown"], () => sound.unlock());

  const api = createApi(httpHost);
  const server = new Server(api);
  const becomeOwner = (ticket: string) =>
    server.becomeOwner({ ticket }).catch((error) => notices.complain(explain(error)));

  const page: Page = {
    api,
    stage: new Stage(view, preferences.picture),
    hands: watchHands(view, notices),
    router: createRouter(() => notices.clear(), becomeOwner),
    server,
    unsaved: storage.failing,
    notices,
    sound,
    preferences,
    bests: new Bests(storage),
    progress: new Progress(storage),
    visits: new Visits(storage),
    openedReplay: new OpenedReplay(api, () => sessionStorage),
  };
  // For browser tests and benchmarks.
  Object.assign(window, { stacko: { ...probeOf(view), notify: notices.notify.bind(notices) } });
  render(<App page={page} />, document.getElementById("app") ?? document.body);
}

// outdated.js has told a browser that is too old.
if (!document.getElementById("outdated")) start();
