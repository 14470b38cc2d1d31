import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { explain } from "../../i18n/words";
import type { Route } from "../../net/address";
import {
  IconButton,
  MessageScreen,
  type Page,
  PageContext,
  QuestionDialog,
  usePage,
} from "../../ui";
import { DailyScreen } from "../daily/DailyScreen";
import { HostState } from "../device/HostState";
import { LadderScreen } from "../ladder/LadderScreen";
import { OwnerScreen } from "../owner/OwnerScreen";
import { QuitScreen } from "../owner/Quit";
import { PlayerScreen } from "../progress/PlayerScreen";
import { PlayersScreen, WhoIsPlaying } from "../progress/PlayersScreen";
import { PathScreen } from "../puzzles/PathScreen";
import { PuzzleScreen } from "../puzzles/PuzzleScreen";
import { RefereeScreen } from "../referee/RefereeScreen";
import { ReplayScreen } from "../replay/ReplayScreen";
import { FamilyScreen } from "../settings/FamilyScreen";
import { CodeBox } from "../start/CodeBox";
import { FriendsScreen } from "../start/FriendsScreen";
import { MoreScreen } from "../start/MoreScreen";
import { StartScreen } from "../start/StartScreen";
import { TvMenu } from "../start/TvMenu";
import { TableScreen } from "../table/TableScreen";
import { TrialScreen } from "../table/TrialScreen";
import { MapScreen } from "../trials/MapScreen";
import { TvScreen } from "../tv/TvScreen";
import { words } from "./words";
import "./App.css";

function Nowhere({ page }: Route) {
  return (
    <MessageScreen text={explain(page)}>
      <CodeBox first />
    </MessageScreen>
  );
}

const SCREENS: Record<Route["page"], (route: Route) => ComponentChildren> = {
  start: StartScreen,
  friends: FriendsScreen,
  more: MoreScreen,
  table: TableScreen,
  screen: TvScreen,
  tv: TvMenu,
  game: ReplayScreen,
  gameReview: (route) => <ReplayScreen {...route} review />,
  share: ReplayScreen,
  shareReview: (route) => <ReplayScreen {...route} review />,
  replay: ReplayScreen,
  daily: DailyScreen,
  day: DailyScreen,
  ladder: LadderScreen,
  puzzles: PathScreen,
  puzzle: PuzzleScreen,
  trials: MapScreen,
  trial: TrialScreen,
  referee: RefereeScreen,
  family: FamilyScreen,
  players: PlayersScreen,
  player: PlayerScreen,
  owner: OwnerScreen,
  not_found: Nowhere,
  no_such_table: Nowhere,
};

/** On these a device with several players first asks which one it is. */
const PLAYED: Route["page"][] = [
  "start",
  "friends",
  "more",
  "table",
  "daily",
  "day",
  "ladder",
  "puzzles",
  "puzzle",
  "family",
];

export function App({ page }: { page: Page }) {
  return (
    <PageContext.Provider value={page}>
      <HostState>
        <CurrentScreen />
      </HostState>
      <QuestionDialog />
      <StorageWarning />
      <SpokenLog />
    </PageContext.Provider>
  );
}

/** Keyed by the route itself, so that every arrival starts afresh. */
function CurrentScreen() {
  const { players, router, server } = usePage();
  const route = router.route.value;
  if (server.stopped.value) return <QuitScreen />;
  if (players.undecided.value && PLAYED.includes(route.page)) return <WhoIsPlaying />;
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

/** It stays until it is closed, since a passing notice would give way to the game's news. */
function StorageWarning() {
  const [{ players, unsaved }, read] = [usePage(), useSignal("")];
  const trouble = players.cookiesRefused.value ? "noCookies" : unsaved.value && "unsaved";
  if (!trouble || read.value === trouble) return null;
  return (
    <div class="card row unsaved" role="alert">
      <p class="grow">{words.value[trouble]}</p>
      <IconButton icon="close" label={words.value.close} onClick={() => (read.value = trouble)} />
    </div>
  );
}
