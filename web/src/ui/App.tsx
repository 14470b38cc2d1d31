import { spoken } from "../game/notices";
import { tidyCode } from "../net/api";
import { ReplayScreen } from "./ReplayScreen";
import { path } from "./route";
import { StartScreen } from "./StartScreen";
import { TableScreen } from "./TableScreen";

export function App() {
  return (
    <>
      <Screen />
      <Announcer />
    </>
  );
}

function Screen() {
  const [, typed, round] = path.value.match(/^\/t\/([^/]+)(?:\/games\/(\d+))?/) ?? [];
  const code = tidyCode(typed?.replace(/%20|%09|%C2%A0/gi, "") ?? "");
  if (round) return <ReplayScreen key={path.value} stored={{ code, round: Number(round) }} />;
  if (typed) return <TableScreen key={code} code={code} />;
  return path.value === "/replay" ? <ReplayScreen /> : <StartScreen />;
}

function Announcer() {
  return (
    <div class="unseen" role="log" aria-live="polite">
      {spoken.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
