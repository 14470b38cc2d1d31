import { useSignal } from "@preact/signals";
import { Button, useAttempt, usePage } from "../../ui";
import { words } from "./words";

/** The way to become the owner without the owner's link. */
export function OwnerKey({ label, onOwner }: { label: string; onOwner?(): void }) {
  const { server } = usePage();
  const { owner } = words.value;
  const [key, attempt] = [useSignal(""), useAttempt()];
  const prove = (event: Event) => {
    event.preventDefault();
    attempt(async () => {
      await server.becomeOwner({ key: key.value });
      onOwner?.();
    });
  };
  return (
    <form class="column" onSubmit={prove}>
      <p class="soft">{owner.keyAbout}</p>
      <div class="row">
        <input
          class="grow"
          type="password"
          aria-label={owner.key}
          placeholder={owner.key}
          maxLength={100}
          autocomplete="off"
          onInput={(event) => (key.value = event.currentTarget.value)}
        />
        <Button type="submit" label={label} />
      </div>
    </form>
  );
}
