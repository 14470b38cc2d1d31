// The screens that stand in for one that cannot be shown.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { words } from "../i18n/words";
import { showShowpiece } from "../scene/showpiece";
import { useArrival } from "./arrival";
import { Link } from "./route";
import { PassingNotice, Window } from "./Window";

export function Waiting() {
  return (
    <main class="screen waiting">
      <h1>{words.value.loading}</h1>
    </main>
  );
}

interface MessageProps {
  text: string;
  action?: [string, () => void];
  children?: ComponentChildren;
}

export function Message({ text, action, children }: MessageProps) {
  useEffect(showShowpiece, []);
  useArrival(text);
  return (
    <main class="screen beside message">
      <Window />
      <div class="panel">
        <div role="alert">
          <h1>{text}</h1>
        </div>
        {action && (
          <button type="button" class="main" data-first onClick={action[1]}>
            {action[0]}
          </button>
        )}
        {children}
        <div class="column" data-first>
          <Link to="/">{words.value.home}</Link>
        </div>
      </div>
      <PassingNotice />
    </main>
  );
}
