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

/** A screen that is one panel beside the sample tower, one step from the start page. */
export function PanelScreen(props: { name: string; title: string; children: ComponentChildren }) {
  const { view } = usePage();
  useEffect(() => showSampleTower(view), []);
  useArrival();
  return (
    <main class={`screen beside lobby sheet ${props.name}`}>
      <TowerSpace />
      <div class="panel">
        <header class="row spread">
          <h1>{props.title}</h1>
          <Link to={PAGES.start}>{words.value.home}</Link>
        </header>
        {props.children}
      </div>
      <PassingNotice />
    </main>
  );
}
