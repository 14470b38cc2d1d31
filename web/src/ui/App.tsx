import type { ComponentChildren } from "preact";
import { explain } from "../i18n/words";
import type { Route } from "../net/address";
import { CodeBox } from "./components/CodeBox";
import { MessageScreen } from "./components/MessageScreen";
import { OwnerScreen } from "./owner/OwnerScreen";
import { type Page, PageContext, usePage } from "./page";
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

function Nowhere({ page }: Route) {
  return (
    <MessageScreen text={explain(page)}>
      <CodeBox first />
    </MessageScreen>
  );
}

const SCREENS: Record<Route["page"], (route: Route) => ComponentChildren> = {
  start: StartScreen,
  table: TableScreen,
  screen: TvScreen,
  game: ReplayScreen,
  gameReview: (route) => <ReplayScreen {...route} review />,
  share: ReplayScreen,
  shareReview: (route) => <ReplayScreen {...route} review />,
  replay: ReplayScreen,
  daily: DailyScreen,
  ladder: LadderScreen,
  puzzles: PathScreen,
  puzzle: PuzzleScreen,
  referee: RefereeScreen,
  family: FamilyScreen,
  owner: OwnerScreen,
  not_found: Nowhere,
  no_such_table: Nowhere,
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
  const route = usePage().router.route.value;
  const Screen = SCREENS[route.page];
  return <Screen key={route} {...route} />;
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
