// All that a player has earned, as their page shows it.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { language, playerName } from "../../i18n/words";
import { addressOf } from "../../net/address";
import { HOUSE_RULES, LADDER } from "../../protocol/constants";
import type { Member, PersonalBest, Progress } from "../../protocol/types";
import { Character, Link, usePage, useToday } from "../../ui";
import { Calendar } from "../daily/Calendar";
import { DailyScore } from "../daily/DailyScore";
import { words as dailyWords } from "../daily/words";
import { lookOf } from "../ladder/LadderScreen";
import { words as settingsWords } from "../settings/words";
import { words } from "./words";

export function Earned({ progress }: { progress: Progress }) {
  const { players } = usePage();
  const { earned: text, titles, seats } = words.value;
  const [today, day] = [useToday(), useSignal<string | null>(null)];
  const puzzles = Object.values(progress.puzzles).filter(({ solved }) => solved);
  const beaten = LADDER.filter((bot) => progress.beaten.includes(bot));
  const mark = (bot: string) => (progress.beaten_gently.includes(bot) ? ` (${seats.gentle})` : "");
  const called = (member: Member) => {
    const known = [progress.player, ...players.all.value].find(({ id }) => id === member.player);
    return known ? playerName(known) : member.name || text.guest;
  };
  const names = (members: Member[]) => members.map(called).join(", ");
  return (
    <>
      <Facts title={text.soFar}>
        {[
          <Fact
            key="daily"
            what={titles.daily}
            score={dailyWords.value.daily.streak(progress.streak)}
          />,
          <Fact
            key="puzzles"
            what={titles.puzzles}
            about={text.solved(puzzles.length)}
            score={text.stars(puzzles.filter(({ star }) => star).length)}
          />,
          <Fact
            key="ladder"
            what={titles.ladder}
            about={beaten.map((bot) => seats.levels[bot] + mark(bot)).join(", ")}
            score={text.beaten(beaten.length, LADDER.length)}
          >
            {beaten.slice(-1).map((bot) => (
              <Character key={bot} look={lookOf(LADDER.indexOf(bot))} mood="sad" />
            ))}
          </Fact>,
        ]}
      </Facts>
      <Calendar
        progress={progress}
        today={today}
        day={day.value ?? today}
        onChoose={(picked) => (day.value = picked)}
      />
      <DailyScore progress={progress} day={day.value ?? today} />
      <Facts title={text.bests}>
        {progress.bests.map((best) => (
          <Fact
            key={best}
            what={best.unit === "blocks" ? text.alone : text.together(names(best.team))}
            about={termsOf(best)}
            score={text.units[best.unit](best.amount)}
          />
        ))}
      </Facts>
      <Facts title={text.rivals}>
        {progress.rivals.map((rival) => (
          <Fact
            key={rival}
            what={called(rival.who)}
            about={text.games(rival.games)}
            score={text.record(rival.wins, rival.losses)}
          />
        ))}
      </Facts>
      <Facts title={text.recent}>
        {progress.games.map((game) => {
          const what = text.results[game.result];
          const { table: code, round } = game;
          const date = new Date(game.started * 1000).toLocaleDateString(language.value, {
            dateStyle: "medium",
          });
          return (
            <Fact
              key={game}
              what={
                code && round ? (
                  <Link to={addressOf("game", { code, round })} class="" label={what} />
                ) : (
                  what
                )
              }
              about={[date, names(game.others)].filter(Boolean).join(" · ")}
              score={text.units.blocks(game.stacked)}
            />
          );
        })}
      </Facts>
    </>
  );
}

function termsOf({ way, blocks, house_rules }: PersonalBest): string {
  const { sets, houseRules } = settingsWords.value;
  const ways: Record<string, string> = words.value.earned.ways;
  const setNames: Record<string, string> = sets.names;
  const rules = HOUSE_RULES.filter((rule) => house_rules.includes(rule));
  return [ways[way], setNames[blocks], ...rules.map((rule) => houseRules[rule][0])].join(" · ");
}

function Facts({ title, children }: { title: string; children: ComponentChildren[] }) {
  if (!children.length) return null;
  return (
    <section class="card facts" aria-label={title}>
      <h2>{title}</h2>
      <ul class="column">{children}</ul>
    </section>
  );
}

interface FactProps {
  what: ComponentChildren;
  about?: string;
  score: string;
  children?: ComponentChildren;
}

function Fact({ what, about, score, children }: FactProps) {
  return (
    <li class="row">
      <span class="grow name">
        <bdi>{what}</bdi> <small>{about}</small>
      </span>
      {children} <strong>{score}</strong>
    </li>
  );
}
