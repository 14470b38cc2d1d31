// The replay of a file. This tab keeps it, so that a reload shows it again.

import { fileReplay, fileReview, RequestError } from "../net/api";
import type { OpenStorage } from "../platform/storage";
import type { Replay, Review } from "../protocol/types";

const KEY = "stacko.replay";

export class OpenedReplay {
  private opened: Replay | null = null;
  private file: File | undefined;

  constructor(private readonly tabStorage: OpenStorage) {}

  async open(file: File): Promise<void> {
    this.opened = await fileReplay(file);
    this.file = file;
    try {
      // If there is no room for this one, a reload must not show an earlier one.
      this.tabStorage().setItem(KEY, "null");
      this.tabStorage().setItem(KEY, JSON.stringify(this.opened));
    } catch {
      // A reload asks for the file again.
    }
  }

  /** With no file opened here, the record that `stacko replay` was given. */
  async get(): Promise<Replay> {
    if (this.opened) return this.opened;
    const text = this.kept();
    const replay: Replay | null = text === null ? await fileReplay() : JSON.parse(text);
    if (!replay) throw new RequestError("no_such_game");
    return replay;
  }

  /** The file itself does not outlast a reload. */
  async review(): Promise<Review> {
    if (!this.file && this.kept() !== null) throw new RequestError("file_gone");
    return fileReview(this.file);
  }

  private kept(): string | null {
    try {
      return this.tabStorage().getItem(KEY);
    } catch {
      return null;
    }
  }
}
