import { Beside, Button, useArrival, useAttempt, usePage } from "../../ui";
import { words } from "./words";

export function QuitButton() {
  const [{ notices, server }, attempt] = [usePage(), useAttempt()];
  const { label, title, about } = words.value.quit;
  const quit = async () => {
    if (await notices.confirm({ title, text: about, yes: label })) await server.quit();
  };
  return <Button class="quiet" label={label} onClick={() => attempt(quit)} />;
}

export function QuitScreen() {
  useArrival();
  return (
    <Beside class="message">
      <h1>{words.value.quit.done}</h1>
    </Beside>
  );
}
