// Keeping what a browser might delete: the home screen, and a backup.

import { useEffect } from "preact/hooks";
import { PAGES } from "../../protocol/constants";
import { Button, Link, useArrival, usePage } from "../../ui";
import { words } from "./words";

/** In ms. */
const QUIET_FOR = 30 * 86_400_000;

/** On the start page, once somebody has played. */
export function KeepOffer() {
  const { device, players, preferences } = usePage();
  const text = words.value.device;
  const played = players.all.value.length > 0;
  useEffect(() => void (played && device?.installation.askToKeep()), [played]);
  const quiet = Date.now() - preferences.keepOffered.value < QUIET_FOR;
  if (!device?.installation.atRisk.value || quiet) return null;
  const later = () => {
    document.querySelector<HTMLElement>("main [data-first]")?.focus();
    preferences.keepOffered.value = Date.now();
  };
  return (
    <section class="card" aria-label={text.title}>
      <p>{text.atRisk}</p>
      <div class="pair">
        <Link to={PAGES.owner} label={text.keep} />
        <Button class="quiet" label={text.later} onClick={later} />
      </div>
    </section>
  );
}

export function HomeScreenCard() {
  const install = usePage().device?.installation.addToHome.value;
  const text = words.value.device;
  useArrival(install);
  if (matchMedia("(display-mode: standalone)").matches) return null;
  return (
    <section class="card" aria-label={text.homeScreen}>
      <h2>{text.homeScreen}</h2>
      <p class="soft">{text.homeAbout}</p>
      {install ? (
        <Button class="main" label={text.addToHome} onClick={install} />
      ) : (
        <p>{text.byHand}</p>
      )}
    </section>
  );
}
