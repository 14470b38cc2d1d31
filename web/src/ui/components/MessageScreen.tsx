// The screens that stand in for one that cannot be shown.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { words } from "../../i18n/words";
import { PAGES } from "../../protocol/constants";
import { showSampleTower } from "../../view/sampleTower";
import { useArrival } from "../hooks/focus";
import { usePage } from "../page";
import { Link } from "./Link";
import { PassingNotice } from "./PassingNotice";
import { TowerSpace } from "./TowerSpace";

export function WaitingScreen() {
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

export function MessageScreen({ text, action, children }: MessageProps) {
  const { view } = usePage();
  useEffect(() => showSampleTower(view), []);
  useArrival(text);
  return (
    <main class="screen beside message">
      <TowerSpace />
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
          <Link to={PAGES.start}>{words.value.home}</Link>
        </div>
      </div>
      <PassingNotice />
    </main>
  );
}
