// Makes the page's parts and joins them. No other module does anything when it is imported.

import { effect } from "@preact/signals-core";
import { render } from "preact";
import { explain, words, wordsFor } from "./i18n/words";
import { ignoreSecondPresses } from "./input/doublePress";
import { watchKeyboardUse } from "./input/keys";
import { watchPointers } from "./input/pointer";
import { createApi } from "./net/api";
import { asRequestError } from "./net/host";
import { httpHost } from "./net/httpHost";
import { Server } from "./net/server";
import { SoundPlayer } from "./platform/sound";
import { BrowserStorage } from "./platform/storage";
import { Visits } from "./platform/visits";
import { watchView } from "./presenters/viewStatus";
import { OpenedReplay } from "./replay/openedReplay";
import { Notices } from "./state/notices";
import { loadPreferences } from "./state/preferences";
import { Bests } from "./state/progress/bests";
import { Progress } from "./state/progress/progress";
import { App } from "./ui/App";
import type { Page } from "./ui/page";
import { createRouter } from "./ui/router";
import { probeOf } from "./view/probe";
import { createTowerView } from "./view/towerView";
import "@fontsource-variable/fredoka/wght.css";
import "./ui/styles/base.css";
import "./ui/styles/panels.css";
import "./ui/styles/lobby.css";
import "./ui/styles/play.css";
import "./ui/styles/players.css";
import "./ui/styles/effects.css";
import "./ui/styles/tower.css";
import "./ui/styles/phone.css";
import "./ui/styles/result.css";
import "./ui/styles/tv.css";
import "./ui/styles/alone.css";
import "./ui/styles/referee.css";
import "./ui/owner/owner.css";

function start(): void {
  const storage = new BrowserStorage(() => localStorage);
  const preferences = loadPreferences(storage);
  const notices = new Notices();
  effect(() => {
    const chosen = wordsFor([preferences.language.value, ...navigator.languages]);
    words.value = chosen;
    document.documentElement.lang = chosen.tags[0] ?? "en";
  });

  const canvas = document.createElement("canvas");
  Object.assign(canvas, { className: "scene", ariaHidden: "true" });
  document.body.prepend(canvas);
  const view = createTowerView(canvas, preferences.picture.value);
  effect(() => view.setPicture(preferences.picture.value));

  const sound = new SoundPlayer(() => preferences.muted.peek());
  for (const press of ["pointerup", "keydown"])
    window.addEventListener(press, () => sound.unlock());

  // In this order, since a second press is kept from the listeners that come after.
  const byKeyboard = watchKeyboardUse();
  ignoreSecondPresses();
  const pointers = watchPointers(view);

  const api = createApi(httpHost);
  const server = new Server(api);
  const becomeOwner = (ticket: string) =>
    server
      .becomeOwner({ ticket })
      .catch((error) => notices.notify({ text: explain(asRequestError(error)), mood: "trouble" }));

  const page: Page = {
    api,
    view,
    viewStatus: watchView(view),
    pointers,
    byKeyboard,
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
