import { nameOf } from "../../i18n/words";
import { MAX_TEAMS } from "../../protocol/constants";
import type { RoomView } from "../../protocol/types";
import type { AtTable } from "../../state/session";
import { Button } from "../../ui";
import { TeamSign } from "../players/TeamSign";
import { words } from "./words";

const hasTeams = ({ seats, format }: RoomView) =>
  !format.cooperative && seats.some(({ team }) => team);

/** Splits the table in two, or ends the teams. */
export function TeamsButton({ session, room }: AtTable) {
  const [{ lobby }, on] = [words.value, hasTeams(room)];
  const toggle = () =>
    room.seats.forEach(({ id }, number) => {
      session.send({ type: "edit", seat_id: id, team: on ? 0 : 1 + (number % 2) });
    });
  if (room.format.cooperative || (room.seats.length < 3 && !on)) return null;
  return <Button label={on ? lobby.noTeams : lobby.teams} onClick={toggle} />;
}

export function TeamsNote({ room }: { room: RoomView }) {
  const { lobby } = words.value;
  const allInOne = room.seats.every(({ team }) => team === room.seats[0]?.team);
  return (
    hasTeams(room) && <small role="status">{allInOne ? lobby.oneTeam : lobby.teamsAbout}</small>
  );
}

/** One press joins a team, and another leaves it. */
export function TeamChoice(props: AtTable & { number: number; disabled: boolean }) {
  const { session, room, number, disabled } = props;
  const seat = room.seats[number];
  if (!seat || !hasTeams(room)) return null;
  const teams = Array.from({ length: MAX_TEAMS }, (_, at) => at + 1);
  return (
    <fieldset class="team-choice" aria-label={words.value.lobby.teamOf(nameOf(room.seats, number))}>
      {teams.map((team) => (
        <Button
          key={team}
          aria-pressed={team === seat.team}
          disabled={disabled}
          onClick={() =>
            session.send({ type: "edit", seat_id: seat.id, team: team === seat.team ? 0 : team })
          }
        >
          <TeamSign team={team} />
        </Button>
      ))}
    </fieldset>
  );
}
