import { useEffect } from "preact/hooks";
import { usePage } from "../../ui";

const RETRY = 10_000;

/** 0 while the server works it out. Once known it is kept, so that a medal never changes. */
export function usePar(day: string | null): number {
  const { api, progress } = usePage();
  useEffect(() => {
    let [timer, wanted] = [0, true];
    const ask = (asked: string) =>
      api.parOf(asked).then(
        ({ par }) => progress.notePar(asked, par),
        () => {
          if (wanted) timer = setTimeout(() => ask(asked), RETRY);
        },
      );
    if (day && !progress.par(day)) ask(day);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [day]);
  return day ? progress.par(day) : 0;
}
