"""Following a real round turn by turn. The engine's `Betting` decides every price, limit and turn.

The sheet stores only the moves, and each request replays them. What a player holds is read from the
standings, and limits only their next move. So a top-up counts at once, and no move changes once made.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from dataclasses import replace as replace_field
from zlib import crc32

import msgspec
from msgspec.structs import replace

from teenpatti.betting.flow import Betting, Show
from teenpatti.betting.history import HistoryEntry
from teenpatti.betting.legality import check, refusal
from teenpatti.betting.position import Action
from teenpatti.betting.refusals import IllegalMove
from teenpatti.errors import TeenPattiError
from teenpatti.rules import FAMILY, HouseRules
from teenpatti_course.language.explain import explain_error
from teenpatti_course.language.narration import amount_refusal, move_for
from teenpatti_course.language.typed_numbers import read_whole_number
from teenpatti_course.language.wording import Text
from teenpatti_course.scoring import rounds
from teenpatti_course.scoring.record import MAX_PLAYERS, MAX_POINTS, MIN_PLAYERS, Draft, Refused, Sheet
from teenpatti_course.scoring.table import active_players, without
from teenpatti_course.scoring.totals import running_gains, standings
from teenpatti_course.scoring.turn_log import MAX_MOVES, Move, MoveKind, RecordedTurns, TurnLog

_DEFAULT_RULES = asdict(FAMILY)


class RefusedMove(Refused):
    """Raised for a move that the engine doesn't allow, with the engine's reason."""

    def __init__(self, message: Text) -> None:
        super().__init__("changed")
        self.message = message


@dataclass(frozen=True)
class LiveRound:
    """The sheet's current round, replayed. Get one from `follow`.

    Each change returns the sheet to store, or raises `Refused`.
    """

    sheet: Sheet
    turns: TurnLog
    betting: Betting
    latest: tuple[HistoryEntry, ...]  # the last move, and whatever it caused

    @property
    def moment(self) -> int:
        """A number for this point in the game, by which a tap says what its page was showing."""
        return crc32(msgspec.json.encode([sorted(self.sheet.rounds), self.turns], order="sorted"))

    @property
    def still_in(self) -> list[str]:
        return [self.turns.seats[seat] for seat in self.betting.position.still_in]

    @property
    def earlier_rules(self) -> HouseRules | None:
        """The last round's rules, if this round hasn't begun and is about to take others."""
        last = self.sheet.draft.last_turns
        if self.turns.moves or not last or last.log.rules == self.turns.rules:
            return None
        return _rules_of(last.log)

    def could_win(self, players: Sequence[str]) -> bool:
        """Return whether the round is at its show, and these are some of the players in it."""
        is_at_show = isinstance(self.betting.awaiting, Show)
        return is_at_show and bool(players) and set(players) <= set(self.still_in)

    def play(self, kind: MoveKind, key: str, player: str = "", amount: int | None = None) -> Sheet:
        """Make a move, by default for the player on turn and at its least price.

        If it leaves one player in, the round is recorded under `key`.
        """
        position = self.betting.position
        if position.turn is None:
            raise Refused("changed")
        if len(self.turns.moves) >= MAX_MOVES:
            raise Refused("many_moves", most=MAX_MOVES)
        if not self.turns.moves and (short := rounds.shortfalls_in_draft(self.sheet)):
            raise Refused("short", names=[self.sheet.players[each].name for each in short])
        try:
            price = 0 if kind in ("see", "loses") else check(position, Action(kind), amount)
            move = Move(player or self.turns.seats[position.turn], kind, price)
            betting = _apply(self.betting, self.turns.seats, move)
        except IllegalMove as error:
            raise RefusedMove(explain_error(error)) from error
        turns = replace(self.turns, moves=(*self.turns.moves, move))
        winners = [turns.seats[seat] for seat in betting.winners]
        return _record(self.sheet, turns, winners, key) if winners else _with_turns(self.sheet, turns)

    def require_raise(self) -> None:
        """Raise `Refused` with the reason, unless the player on turn may raise."""
        position = self.betting.position
        if position.turn is None:
            raise Refused("changed")
        if error := refusal(position, *move_for("raise", position, position.turn)):
            raise RefusedMove(explain_error(error))

    def bet(self, kind: MoveKind, key: str, typed: str) -> Sheet:
        """Make a chaal or ask for a side show, for a typed amount."""
        if reason := amount_refusal(self.betting.position, typed):
            raise RefusedMove(reason)
        return self.play(kind, key, amount=read_whole_number(typed))

    def settle_show(self, winners: Sequence[str], key: str) -> Sheet:
        """Record the round under `key`, with these winners of its show."""
        if not winners:
            raise Refused("no_winner")
        if not self.could_win(winners):
            raise Refused("changed")
        return _record(self.sheet, self.turns, winners, key)

    def undo(self) -> Sheet:
        """Take back the last move, even if it is the one that recorded the round before this."""
        if self.turns.moves:
            return _with_turns(self.sheet, _without_last_move(self.turns))
        if reopened := self.reopen_last_round():
            return reopened
        raise Refused("changed")

    def reopen_last_round(self) -> Sheet | None:
        """Return the sheet as it was just before its last round ended.

        Returns None if that round wasn't entered turn by turn, or if the scores have changed since.
        """
        sheet = self.sheet
        last = sheet.draft.last_turns
        if not last or last.key not in sheet.rounds or last.checksum != _scores_checksum(sheet, last.key):
            return None
        round_ = sheet.rounds[last.key]
        steps = _replay(last.log)
        if not steps or (round_.put, round_.dealer) != (last.log.paid(), last.log.dealer):
            return None
        # Naming the winner of a show isn't a move, so there is none to take back.
        turns = last.log if steps[-1].awaiting else _without_last_move(last.log)
        sheet = replace(sheet, rounds=without(sheet.rounds, last.key), draft=Draft())
        chosen_dealer = "" if round_.dealer == rounds.current_draft(sheet).dealer else round_.dealer
        draft = Draft(chosen_dealer, round_.call, trail=round_.trail)
        return _with_turns(replace(sheet, draft=draft), turns)


def follow(sheet: Sheet, rules: HouseRules) -> LiveRound | None:
    """Return the current round, which takes these house rules if it hasn't begun.

    Returns None if only the form can finish it: it has entries of its own, or the moves don't replay.
    """
    turns = rounds.current_turns(sheet) or fresh_turns(sheet, rules)
    draft = rounds.current_draft(sheet)
    if not turns.seats or draft.dealer != turns.dealer or draft.winners or draft.trails_shown:
        return None
    paid = turns.paid()
    if {player: read_whole_number(text) for player, text in draft.put.items()} != paid:
        return None
    steps = _replay(turns)
    if not steps or steps[-1].winners:
        return None
    betting = steps[-1]
    latest = betting.history[len(steps[-2].history) :] if turns.moves else ()
    position = betting.position
    totals = standings(sheet)
    for seat, player in enumerate(turns.seats):
        held = min(totals[player].points, MAX_POINTS) - paid[player]
        position = position.with_seat(seat, points=max(held, 0))
    return LiveRound(sheet, turns, replace_field(betting, position=position), latest)


def fresh_turns(sheet: Sheet, rules: HouseRules) -> TurnLog:
    """Return a round that starts now, under these house rules and the sheet's boot."""
    boot = sheet.terms.boot
    # A stake can't be capped below the boot, so such a cap means that nobody may raise.
    rules = rules.but(boot=boot, max_stake=rules.max_stake and max(rules.max_stake, boot))
    changed = {name: value for name, value in asdict(rules).items() if value != _DEFAULT_RULES[name]}
    players = active_players(sheet)
    dealing_order = rounds.seats_after(sheet, rounds.current_draft(sheet).dealer)
    return TurnLog(
        boot, without(changed, "boot"), tuple(player for player in dealing_order if player in players)
    )


def _rules_of(turns: TurnLog) -> HouseRules | None:
    try:
        return FAMILY.but(boot=turns.boot, **turns.rules)
    except (TypeError, TeenPattiError):
        return None


def _replay(turns: TurnLog) -> list[Betting] | None:
    """Return the betting at the start and after each move, or None if the rules or a move are impossible."""
    rules = _rules_of(turns)
    if not rules or not MIN_PLAYERS <= len(turns.seats) <= MAX_PLAYERS:
        return None
    steps = [Betting.start([MAX_POINTS] * len(turns.seats), rules)]
    try:
        for move in turns.moves:
            steps.append(_apply(steps[-1], turns.seats, move))
    except (IllegalMove, Refused):
        return None
    paid = [seat.paid for seat in steps[-1].position.seats]
    return steps if paid == list(turns.paid().values()) else None


def _apply(betting: Betting, seats: tuple[str, ...], move: Move) -> Betting:
    """Return the betting after a move. Raises `IllegalMove`, or `Refused` if it names the wrong player."""
    if move.player not in seats:
        raise Refused("changed")
    seat = seats.index(move.player)
    if move.kind != "loses":
        return betting.play(Action(move.kind), move.points, seat)
    position = betting.position
    if seat not in (position.asker, position.turn):
        raise Refused("changed")
    return betting.play(Action.ACCEPT).settle_side_show(asker_wins=seat != position.asker)


def _without_last_move(turns: TurnLog) -> TurnLog:
    return replace(turns, moves=turns.moves[:-1])


def _with_turns(sheet: Sheet, turns: TurnLog) -> Sheet:
    """Return the sheet with these as its current turns. With no moves, the round hasn't begun."""
    return replace(sheet, draft=replace(sheet.draft, put={}, turns=turns if turns.moves else None))


def _record(sheet: Sheet, turns: TurnLog, winners: Sequence[str], key: str) -> Sheet:
    """Return the sheet with its round recorded.

    If the host must first be asked something, such as whose trail earns the bonus, it is left in the form.
    """
    in_form = replace(sheet, draft=replace(sheet.draft, put={}, winners=tuple(winners), turns=turns))
    if rounds.shortfalls_in_draft(in_form):
        return in_form
    try:
        recorded = rounds.record_round(in_form, key)
    except Refused:
        return in_form
    last_turns = RecordedTurns(turns, key, _scores_checksum(recorded, key))
    return replace(recorded, draft=replace(recorded.draft, last_turns=last_turns))


def _scores_checksum(sheet: Sheet, key: str) -> int:
    """Return a checksum of the whole game's scores, for the players in the round with this key."""
    gains = running_gains(sheet)
    return crc32(msgspec.json.encode([gains[player] for player in sorted(sheet.rounds[key].put)]))
