// The frames that screens are made in.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { explain, words } from "../i18n/words";
import type { RequestError } from "../net/host";
import { Button, HomeLink } from "./controls";
import { useArrival } from "./focus";
import { PassingNotice } from "./PassingNotice";
import { usePage } from "./page";
import "./screens.css";

/** The space that a screen leaves for the tower. With `sample`, there is no game to show in it. */
export function TowerSpace({
  sample,
  children,
}: {
  sample?: boolean;
  children?: ComponentChildren;
}) {
  const [{ stage }, space] = [usePage(), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => (space.current ? stage.fit(space.current) : undefined), []);
  useEffect(() => void (sample && stage.showSample()), []);
  return (
    <div class="window" ref={space}>
      {children}
    </div>
  );
}

/** For a TV, on which the type grows with the screen. */
export function useBigScreen(): void {
  useLayoutEffect(() => {
    document.documentElement.classList.add("big-screen");
    return () => document.documentElement.classList.remove("big-screen");
  }, []);
}

/** One panel beside the sample tower. */
export function Beside(props: { class: string; children: ComponentChildren }) {
  return (
    <main class={`screen beside ${props.class}`}>
      <TowerSpace sample />
      <div class="panel">{props.children}</div>
      <PassingNotice />
    </main>
  );
}

/** One step from the start page. */
export function PanelScreen(props: { name: string; title: string; children: ComponentChildren }) {
  useArrival();
  return (
    <Beside class={`tall sheet ${props.name}`}>
      <header class="row spread">
        <h1>{props.title}</h1>
        <HomeLink />
      </header>
      {props.children}
    </Beside>
  );
}

export function WaitingScreen() {
  return (
    <main class="screen waiting">
      <h1>{words.value.loading}</h1>
    </main>
  );
}

interface MessageProps {
  text: string;
  /** The main button, which tries again unless it has a `label`. */
  action?(): void;
  label?: string;
  children?: ComponentChildren;
}

/** In place of a screen that cannot be shown. */
export function MessageScreen({ text, action, label, children }: MessageProps) {
  const { retry } = words.value.connection;
  useArrival(text);
  return (
    <Beside class="message">
      <div role="alert">
        <h1>{text}</h1>
      </div>
      {action && <Button class="main" data-first label={label ?? retry} onClick={action} />}
      {children}
      <div class="column" data-first>
        <HomeLink />
      </div>
    </Beside>
  );
}

/** In place of a screen that `useAnswer` has no answer for. */
export const NoAnswer = ({ refusal, retry }: { refusal: RequestError | null; retry(): void }) =>
  refusal ? <MessageScreen text={explain(refusal)} action={retry} /> : <WaitingScreen />;

/** `always`, and the names of the values that hold. */
export const classes = (always: string, when: Record<string, unknown>): string =>
  [always, ...Object.keys(when).filter((name) => when[name])].join(" ");
