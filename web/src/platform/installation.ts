// The site as an app: its files kept for use with no network, and its storage kept for good.

import { signal } from "@preact/signals-core";

export class Installation {
  /** Puts it on the home screen, where the browser lets a page do so. */
  readonly addToHome = signal<(() => void) | null>(null);
  /** The browser may delete what is stored. It is not known until `askToKeep`. */
  readonly atRisk = signal(false);
  // A page on plain HTTP has neither.
  private readonly workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  private readonly storage: StorageManager | undefined = navigator.storage;
  private asked = false;
  private between = false;
  private outdated = false;

  constructor() {
    window.addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.addToHome.value = () => {
        this.addToHome.value = null;
        (event as Event & { prompt(): void }).prompt();
      };
    });
    window.addEventListener("appinstalled", () => {
      this.asked = false;
      this.askToKeep();
    });
  }

  /** Refused storage is told of elsewhere, and with no network there is no update to find. */
  keepOffline(): void {
    this.workers?.register("sw.js").catch(() => {});
  }

  /** An update that has arrived whole is applied only then, since the page is reloaded for it. */
  async setBetweenGames(between: boolean): Promise<void> {
    this.between = between;
    if (!between || !this.workers?.controller) return;
    if (this.outdated) return location.reload();
    const registration = await this.workers.ready;
    if (!registration.waiting) return void registration.update().catch(() => {});
    this.workers.oncontrollerchange = () => {
      this.outdated = true;
      this.setBetweenGames(this.between);
    };
    registration.waiting.postMessage({ type: "SKIP_WAITING" });
  }

  /** Once there is something to lose, since Firefox puts the question to the player. */
  async askToKeep(): Promise<void> {
    if (this.asked) return;
    this.asked = true;
    this.atRisk.value = !(await this.storage?.persist().catch(() => false));
  }
}
