// The blocks' sound as a track for a video. It is not heard, and muting the page leaves it alone.

import { Mixer } from "./mixer";
import { Plastic } from "./plastic";

export class Soundtrack {
  private readonly audio = new AudioContext();
  private readonly destination = this.audio.createMediaStreamDestination();
  private readonly plastic = new Plastic(new Mixer(this.audio, this.destination));
  readonly tracks = this.destination.stream.getAudioTracks();

  contacts(scrape: number, knock: number): void {
    this.plastic.contacts(this.audio.currentTime, scrape, knock, 0);
  }

  close(): void {
    this.audio.close();
  }
}
