// The replay of a file. This tab keeps it, so that a reload shows it again.

import { fileReplay, Refusal } from "../net/api";
import type { Replay } from "../net/protocol";

const KEY = "stacko.replay";
let opened: Replay | null = null;

export async function openFile(file: File): Promise<void> {
  opened = await fileReplay(file);
  try {
    // If there is no room for this one, a reload must not show an earlier one.
    sessionStorage.setItem(KEY, "null");
    sessionStorage.setItem(KEY, JSON.stringify(opened));
  } catch {
    // A reload asks for the file again.
  }
}

/** With no file opened here, the record that `stacko replay` was given. */
export async function openedReplay(): Promise<Replay> {
  if (opened) return opened;
  const text = kept();
  const replay: Replay | null = text === null ? await fileReplay() : JSON.parse(text);
  if (!replay) throw new Refusal("no_such_game");
  return replay;
}

function kept(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}
