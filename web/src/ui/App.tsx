import { explain } from "../i18n/words";
import { CodeBox } from "./components/CodeBox";
import { MessageScreen } from "./components/MessageScreen";
import { OwnerScreen } from "./owner/OwnerScreen";
import type { Page } from "./page";
import { PageContext, usePage } from "./page";
import { StorageWarning } from "./StorageWarning";
import { DailyScreen } from "./screens/daily/DailyScreen";
import { LadderScreen } from "./screens/ladder/LadderScreen";
import { PathScreen } from "./screens/puzzles/PathScreen";
import { PuzzleScreen } from "./screens/puzzles/PuzzleScreen";
import { RefereeScreen } from "./screens/referee/RefereeScreen";
import { ReplayScreen } from "./screens/replay/ReplayScreen";
import { FamilyScreen } from "./screens/start/FamilyScreen";
import { StartScreen } from "./screens/start/StartScreen";
import { TableScreen } from "./screens/table/TableScreen";
import { TvScreen } from "./screens/table/tv/TvScreen";

const PLAIN_SCREENS = {
  start: StartScreen,
  file: () => <ReplayScreen />,
  daily: DailyScreen,
  ladder: LadderScreen,
  puzzles: PathScreen,
  referee: RefereeScreen,
  owner: OwnerScreen,
};

export function App({ page }: { page: Page }) {
  return (
    <PageContext.Provider value={page}>
      <CurrentScreen />
      <StorageWarning />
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
  if (here.screen === "family") return <FamilyScreen key={here} packed={here.packed} />;
  if (here.screen === "puzzle") return <PuzzleScreen key={here} name={here.name} />;
  if (here.screen === "share")
    return <ReplayScreen key={here} stored={{ share: here.share }} review={here.review} />;
  if (here.screen !== "table") {
    const Screen = PLAIN_SCREENS[here.screen];
    return <Screen key={here} />;
  }
  const { code, round, token, review } = here;
  if (round !== undefined)
    return <ReplayScreen key={here} stored={{ code, round }} review={review} />;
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
