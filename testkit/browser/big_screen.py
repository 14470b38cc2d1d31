"""A crowd of phones with no browsers, and a check that a big screen shows all that it has."""

import asyncio
from threading import Thread

from testkit.server.guest import Guest

NAMES = ["Christina", "Christopher", "Bestemor Ingeborg", "Bo", "Alexander", "Alexandra"]
NAMES += ["Åse", "Maximilian", "Uncle Bartholomew", "Kid"]
HIDDEN = """() => {
  const texts = [...document.querySelectorAll(
    ".plate, .podium li, .standings li, .result p, .result h2, .tip, .prompt, .join > *, " +
    ".corner, .direction, .flat .flat-tower ol, .tv-address, .arrivals .card"
  )].filter((each) => each.offsetWidth > 1);
  const [box, faults] = [(each) => each.getBoundingClientRect(), []];
  for (const each of [...texts, ...document.querySelectorAll(".result, .flat .flat-tower, bdi")]) {
    const { left, top, right, bottom } = box(each);
    const off = left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
    const cut = getComputedStyle(each).overflow !== "visible" && each.clientWidth > 1 &&
      (each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 2);
    if (off || cut) faults.push(`${each.textContent.slice(0, 30)} is cut off`);
  }
  texts.forEach((one, at) => texts.slice(at + 1).forEach((other) => {
    const [a, b] = [box(one), box(other)];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    if (across > 2 && down > 2 && !one.contains(other))
      faults.push(`${one.textContent.slice(0, 30)} covers ${other.textContent.slice(0, 30)}`);
  }));
  return faults;
}"""


class Crowd:
    """Seated guests, on a thread of their own, since Playwright has this one's event loop."""

    def __init__(self, url, code, count):
        self._loop = asyncio.new_event_loop()
        Thread(target=self._loop.run_forever, daemon=True).start()
        self.guests = [self.run(Guest(url, code).join()) for _ in range(count)]
        for guest, name in zip(self.guests, NAMES, strict=False):
            assert self.run(guest.do("sit", name=name)) == "done"

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def host(self, kind, **fields):
        assert self.run(self.guests[0].do(kind, **fields)) == "done"
        for guest in self.guests:
            self.run(guest.until(lambda guest=guest: guest.number >= self.guests[0].number))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for guest in self.guests:
            self.run(guest.leave())
        self._loop.call_soon_threadsafe(self._loop.stop)
