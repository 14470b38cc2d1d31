// What main.tsx makes once, and every screen can reach.

import type { ReadonlySignal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Hands } from "../input/hands";
import type { Api } from "../net/api";
import type { DeviceHost } from "../net/device/deviceHost";
import type { Server } from "../net/server";
import type { Installation } from "../platform/installation";
import type { SoundPlayer } from "../platform/sound";
import type { Visits } from "../platform/visits";
import type { Notices } from "../state/notices";
import type { Preferences } from "../state/preferences";
import type { Players } from "../state/progress/players";
import type { OpenedReplay } from "../state/replay/openedReplay";
import type { Router } from "./router";
import type { Stage } from "./stage/stage";

export interface Page {
  api: Api;
  stage: Stage;
  hands: Hands;
  /** Where the host runs in this browser. */
  device: { host: DeviceHost; installation: Installation } | null;
  router: Router;
  server: Server;
  /** The browser's storage is full or refused. */
  unsaved: ReadonlySignal<boolean>;
  notices: Notices;
  sound: SoundPlayer;
  preferences: Preferences;
  players: Players;
  visits: Visits;
  openedReplay: OpenedReplay;
}

export const PageContext = createContext<Page | null>(null);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("a screen was rendered outside <App>");
  return page;
}
