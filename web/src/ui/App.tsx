import { explain } from "../i18n/words";
import { CodeBox } from "./components/CodeBox";
import { MessageScreen } from "./components/MessageScreen";
import type { Page } from "./page";
import { PageContext, usePage } from "./page";
import { ReplayScreen } from "./screens/replay/ReplayScreen";
import { StartScreen } from "./screens/start/StartScreen";
import { TableScreen } from "./screens/table/TableScreen";
import { TvScreen } from "./screens/table/tv/TvScreen";

export function App({ page }: { page: Page }) {
  return (
    <PageContext.Provider value={page}>
      <CurrentScreen />
      <SpokenLog />
    </PageContext.Provider>
  );
}

/** Keyed by the route itself, so that every arrival starts afresh. */
function CurrentScreen() {
  const { router } = usePage();
  const here = router.route.value;
  if (here.screen === "nowhere") {
    return (
      <MessageScreen text={explain(here.why)}>
        <CodeBox first />
      </MessageScreen>
    );
  }
  if (here.screen === "tv") return <TvScreen key={here} code={here.code} />;
  if (here.screen !== "table") {
    return here.screen === "file" ? <ReplayScreen key={here} /> : <StartScreen />;
  }
  const { code, round, token } = here;
  if (round !== undefined) return <ReplayScreen key={here} stored={{ code, round }} />;
  return <TableScreen key={here} code={code} token={token} />;
}

function SpokenLog() {
  const { notices } = usePage();
  return (
    <div class="unseen" role="log" aria-live="polite">
      {notices.spoken.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
