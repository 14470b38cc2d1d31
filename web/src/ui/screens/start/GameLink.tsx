import { nameOf, words } from "../../../i18n/words";
import type { GameSummary, PlayerView } from "../../../protocol/types";
import { Link } from "../../components/Link";

export function GameLink(props: {
  to: string;
  action: string;
  players: PlayerView[];
  game?: GameSummary;
}) {
  const [{ start, tags }, { to, action, players, game }] = [words.value, props];
  const when = new Date((game?.started ?? 0) * 1000);
  const date = when.toLocaleString(tags[0], { dateStyle: "medium", timeStyle: "short" });
  return (
    <Link to={to} class="game grow">
      <span class="grow">
        {players.map((_, seat) => nameOf(players, seat)).join(", ")}
        <small>{game ? `${date} · ${start.stacked(game.stacked)}` : start.notBegun}</small>
      </span>
      <strong>{action}</strong>
    </Link>
  );
}
