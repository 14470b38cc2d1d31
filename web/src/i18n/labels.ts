interface LabelWords {
  player(seat: number): string;
  namesake(name: string, seat: number): string;
}

const gist = (label: string) => label.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/** A name that reads like another seat's, such as a typed "Player 2", is given its own seat. */
export function seatLabel(players: { name: string }[], seat: number, words: LabelWords): string {
  const plain = (at: number) => players[at]?.name || words.player(at + 1);
  const shared = players.some((_, at) => at !== seat && gist(plain(at)) === gist(plain(seat)));
  return shared && players[seat]?.name ? words.namesake(plain(seat), seat + 1) : plain(seat);
}
