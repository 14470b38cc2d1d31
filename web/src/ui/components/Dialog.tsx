import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../../i18n/words";
import { PassingNotice } from "./PassingNotice";
import { IconButton } from "./pictures";

export function Dialog(props: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card" aria-label={props.title} onClose={props.onClose}>
      <header class="row spread">
        <h2>{props.title}</h2>
        <IconButton
          icon="close"
          label={words.value.close}
          onClick={() => dialog.current?.close()}
        />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <div class="column contents" tabIndex={0}>
        {props.children}
      </div>
      <PassingNotice />
    </dialog>
  );
}
