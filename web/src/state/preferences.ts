// This browser's choices. Released browsers hold these keys, so none may change.

import type { BrowserStorage } from "../platform/storage";

export type Preferences = ReturnType<typeof loadPreferences>;

export const loadPreferences = (storage: BrowserStorage) => ({
  language: storage.signal("language", ""),
  muted: storage.signal("muted", false),
  music: storage.signal("music", true),
  picture: storage.signal<"auto" | "best" | "fast">("picture", "auto"),
  flat: storage.signal("flat", false),
  flatPuzzles: storage.signal("flatPuzzles", false),
  hurry: storage.signal("hurry", false),
  aloud: storage.signal("aloud", false),
  /** "over" once the lessons are skipped. The first release also wrote "done". */
  lesson: storage.signal("lesson", "test"),
  /** By player: the table at which they try trials. */
  trialTables: storage.entry<Record<string, string>>("trialTables", {}),
  /** When the offer to keep a device's games safe was last turned down. */
  keepOffered: storage.signal("keepOffered", 0),
  /** The table whose big screen this was last, and when. */
  screen: storage.entry<{ code?: string; seen?: number }>("screen", {}),
  /** Who had gentle seats at this big screen, a name to a line. */
  gentle: storage.entry("gentle", ""),
  /** The referee checks it. */
  evening: storage.entry<object>("evening", {}),
  /** The faces of the action blocks whose rule has been explained. */
  explained: storage.entry("explained", ""),
});
