import type { GestureSender } from "../../input/gestureSender";
import { firstChoice } from "../../state/moment";
import type { InGame } from "../../state/session";
import { TowerList } from "../board/TowerList";
import { LOOKS } from "../twists/looks";

/** The list of levels, joined to a table. */
export function FlatTower({ session, room, game, sender }: InGame & { sender: GestureSender }) {
  const [selected, inHand] = [session.selected.value, session.inHand.value];
  const [lit, name] = [session.torch.lit.value, room.twist && LOOKS[room.twist].marked?.name];
  const select = (block: number) => {
    if (game.matches.includes(block)) session.selected.value = block;
  };
  return (
    <TowerList
      game={game}
      matches={room.stage === "play" ? game.matches : []}
      hinted={session.advice.value?.block}
      marked={name ? { name, blocks: game.marked } : undefined}
      lit={lit}
      needed={session.needed.value?.block}
      chosen={inHand ?? selected}
      entry={
        firstChoice(game, selected, inHand) ?? game.layout.flat().find((block) => block !== null)
      }
      repeats={room.settings.physics}
      onFocus={(block) => session.myTurn.value && select(block)}
      onPress={(block) => {
        if (session.myTurn.value && lit?.includes(block) === false) return session.shine(block);
        select(block);
        sender.press(block);
      }}
    />
  );
}
