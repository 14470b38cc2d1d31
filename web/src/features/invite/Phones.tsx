// Whether other devices can reach the server, and the owner's way to change that.

import { useSignal } from "@preact/signals";
import { PAGES } from "../../protocol/constants";
import type { PhonesChange } from "../../protocol/types";
import { Button, Dropdown, rescueFocus, useAttempt, useEvery, usePage, useServer } from "../../ui";
import { words } from "./words";

/** In ms: time enough to find a phone and scan. */
const PATIENCE = 25_000;

/** `link` is what a phone would open, if it could. */
export function Phones({ link, main }: { link: string | null; main?: boolean }) {
  const text = words.value.phones;
  const server = useServer(link, ({ phones }) => Boolean(phones?.address && !phones.arrived));
  const [phones, change] = [server?.phones, useChange()];
  if (!phones) {
    if (link || !server) return null;
    return <p class="soft">{server.owner ? text.fixed : text.askOwner}</p>;
  }
  const { address, choices, arrived } = phones;
  return (
    <div class="column phones">
      <p class="soft" hidden={address !== null}>
        {text.closed}
      </p>
      <PhonesButton main={main} />
      {address && choices.length > 1 && (
        <Dropdown
          label={text.address}
          value={address}
          options={choices.map((each) => [each.address, `${each.address} (${each.adapter})`])}
          onChange={(chosen) => change({ open: true, address: chosen })}
        />
      )}
      <div role="status">{address && !arrived && <NoPhoneYet key={address} />}</div>
    </div>
  );
}

/** Only the owner sees it. */
export function PhonesButton({ main }: { main?: boolean }) {
  const text = words.value.phones;
  const [phones, change] = [useServer()?.phones, useChange()];
  if (!phones) return null;
  const open = phones.address === null;
  return (
    <Button
      class={open ? (main ? "main" : "warm") : "quiet"}
      label={open ? text.open : text.close}
      onClick={() => change({ open })}
    />
  );
}

function useChange() {
  const [{ server }, attempt] = [usePage(), useAttempt()];
  return (change: PhonesChange) =>
    attempt(async () => {
      await server.letPhonesJoin(change);
      // A link may have taken the button's place.
      rescueFocus("dialog .contents", "details[open] summary");
    });
}

function NoPhoneYet() {
  const text = words.value.phones;
  const late = useSignal(false);
  useEvery(!late.value && PATIENCE, () => (late.value = true));
  if (!late.value) return null;
  return (
    <div class="no-phone">
      <strong>{text.noneYet}</strong>
      <ul>
        {text.causes.map((cause) => (
          <li key={cause}>{cause}</li>
        ))}
      </ul>
    </div>
  );
}

/** The server's address in a link, as short as a browser will take it. */
export const typedAddress = (link: string): string => link.replace(/^https?:\/\/|\/t\/\w+$/g, "");

export const TvAddress = ({ link }: { link: string }) => (
  <p class="soft name tv-address">
    {words.value.phones.tv} <strong>{typedAddress(link) + PAGES.tv}</strong>
  </p>
);

export function PhonesCard({ link }: { link: string | null }) {
  const { phones } = words.value;
  return (
    <section class="card" aria-label={phones.title}>
      <h2>{phones.title}</h2>
      {link && <p class="name">{phones.at(link)}</p>}
      {link && <TvAddress link={link} />}
      <Phones link={link} main />
    </section>
  );
}
