import type { GameView, RoomView } from "../../../../protocol/types";
import type { Session } from "../../../../state/session";

export interface AtTable {
  session: Session;
  room: RoomView;
}

export interface InGame extends AtTable {
  game: GameView;
}
