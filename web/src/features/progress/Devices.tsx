import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { playerName } from "../../i18n/words";
import { playerLink } from "../../net/address";
import { ownLink } from "../../net/root";
import { PAGES } from "../../protocol/constants";
import type { Progress } from "../../protocol/types";
import { Button, rescueFocus, useAttempt, usePage } from "../../ui";
import { CopyLink } from "../invite/Invite";
import { Phones } from "../invite/Phones";
import { QrCode } from "../invite/QrCode";
import { words } from "./words";

/** Takes a player to other devices, and off them. */
export function Devices({ progress, onChange }: { progress: Progress; onChange(): Promise<void> }) {
  const { api, notices, players, server } = usePage();
  const { devices: text } = words.value;
  const [{ player, linked, devices }, site] = [progress, server.summary.value?.link];
  const [secret, attempt, held] = [useSignal(""), useAttempt(), players.holds(player.id)];
  const link = playerLink(site ?? ownLink(""), secret.value);
  const pressed = useSignal(0);
  useEffect(() => {
    if (pressed.value) rescueFocus(".devices .invite button", ".devices button");
  }, [pressed.value]);
  const act = (label: string, work: () => Promise<unknown>) => {
    const press = async () => {
      const address = await work();
      if (address) return address;
      await onChange();
      pressed.value++;
    };
    return <Button key={label} label={label} onClick={() => attempt(press)} />;
  };
  const show = async () => {
    secret.value = (await api.linkPlayer(player.id)).secret;
  };
  const withdraw = async () => {
    await api.withdrawLink(player.id);
    secret.value = "";
    notices.notify({ text: text.withdrawn });
  };
  const takeHere = async () => {
    await api.claimPlayer(await api.linkPlayer(player.id));
    await api.withdrawLink(player.id);
  };
  const leave = async (which: "this" | "others") => {
    const about = text.leaveAbout[which](playerName(player));
    if (!(await notices.confirm({ title: `${text.leave[which]}?`, text: about, yes: text.remove })))
      return;
    await api.leaveDevices(player.id, which);
    secret.value = "";
    if (which === "this") return players.refresh().then(() => PAGES.start);
  };
  if (!api.reachable) return null;
  return (
    <section class="card devices" aria-label={text.title}>
      <h2>{text.title}</h2>
      <p class="soft">
        {text.count(devices)} {text.warning}
      </p>
      {secret.value ? (
        <div class="invite">
          {site ? <QrCode text={link} label={text.qr} /> : <Phones link={null} />}
          <CopyLink link={link} />
        </div>
      ) : (
        act(linked ? text.renew : text.show, show)
      )}
      {linked && act(text.withdraw, withdraw)}
      {!held && act(text.takeHere, takeHere)}
      {held && devices > 1 && act(text.leave.others, () => leave("others"))}
      {held && devices > 1 && act(text.leave.this, () => leave("this"))}
    </section>
  );
}
