import { spoken } from "../game/notices";
import { explain } from "../i18n/words";
import { Message } from "./Message";
import { ReplayScreen } from "./ReplayScreen";
import { route } from "./route";
import { StartScreen } from "./StartScreen";
import { TableScreen } from "./TableScreen";
import { CodeBox } from "./waysIn";

export function App() {
  return (
    <>
      <Screen />
      <Announcer />
    </>
  );
}

/** Keyed by the route itself, so that every arrival starts afresh. */
function Screen() {
  const here = route.value;
  if (here.screen === "nowhere") {
    return (
      <Message text={explain(here.why)}>
        <CodeBox first />
      </Message>
    );
  }
  if (here.screen !== "table") {
    return here.screen === "file" ? <ReplayScreen key={here} /> : <StartScreen />;
  }
  const { code, round, token } = here;
  if (round !== undefined) return <ReplayScreen key={here} stored={{ code, round }} />;
  return <TableScreen key={here} code={code} token={token} />;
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
