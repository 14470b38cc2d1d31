import { said, words } from "../trials/words";
import type { Scoring } from "./scoring";
import { single } from "./single";

/** It is no preset: a trial's table has no lobby. */
export const trial: Scoring = {
  ...single,
  verdict(at) {
    const [view, { verdicts }] = [at.game.trial, words.value.trials];
    const verdict = view?.attempt.verdict;
    if (!verdict) return single.verdict(at);
    return {
      title: verdicts[verdict],
      text: said(view.trial.name),
      won: verdict === "won",
      seat: 0,
    };
  },
};
