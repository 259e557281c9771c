"""Who has what. A round only moves points between its players."""

from typing import NamedTuple

from teenpatti_course.scoring.record import Round, Sheet, in_order


class Standing(NamedTuple):
    place: int  # shared by equals
    given: int  # starting points and top-ups
    gain: int

    @property
    def points(self) -> int:
        return self.given + self.gain


def shares(played: Round) -> dict[str, int]:
    """Each winner's part of the pot. Spare points go one each, from the seat after the dealer's."""
    share, spare = divmod(sum(played.put.values()), len(played.winners))
    return {key: share + (place < spare) for place, key in enumerate(played.winners)}


def gains(played: Round) -> dict[str, int]:
    won = shares(played)
    moved = {key: won.get(key, 0) - points for key, points in played.put.items()}
    if played.trail:
        moved = {key: points - played.bonus for key, points in moved.items()}
        moved[played.trail] += played.bonus * len(moved)
    return moved


def running_gains(sheet: Sheet) -> dict[str, list[int]]:
    """How far up or down each player is, at the start and after each round."""
    lines = {key: [0] for key in in_order(sheet.players)}
    for moved in map(gains, in_order(sheet.rounds).values()):
        for key, line in lines.items():
            line.append(line[-1] + moved.get(key, 0))
    return lines


def standings(sheet: Sheet) -> dict[str, Standing]:
    """Best first, by points won, so that missing a top-up costs no place."""
    won = {key: line[-1] for key, line in running_gains(sheet).items()}
    return {
        key: Standing(1 + sum(other > won[key] for other in won.values()), given(sheet, key), won[key])
        for key in sorted(won, key=lambda key: -won[key])
    }


def given(sheet: Sheet, key: str) -> int:
    """A player's starting points and top-ups."""
    return sheet.terms.start + sum(each.points for each in sheet.top_ups.values() if key in each.players)
