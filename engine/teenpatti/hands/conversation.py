"""Typed questions that follow one another: how new text is read beside the cards already entered."""

from copy import copy
from dataclasses import dataclass, replace
from functools import lru_cache

from teenpatti.cards import require_distinct
from teenpatti.errors import TeenPattiError
from teenpatti.hands.entries import EnteredHand, Entries
from teenpatti.hands.questions import Question, Unsure, read_question
from teenpatti.hands.referee import Judged, referee
from teenpatti.hands.stated import Games
from teenpatti.hands.variants import Variant
from teenpatti.rules import MIN_PLAYERS, HouseRules


@dataclass(frozen=True)
class Conversation:
    """What is in play when a question is typed.

    A question may bring a game of its own, as "KK4 vs 532 in muflis" does. While that game is in play,
    `variant_to_restore` is the one that the user had chosen. Otherwise it is None.
    """

    entries: Entries
    variant: Variant
    rules: HouseRules  # the table's own, without any that an earlier question stated
    variant_to_restore: Variant | None = None

    @property
    def chosen_variant(self) -> Variant:
        """The variant that new hands are judged by, unless their question names another."""
        return self.variant_to_restore or self.variant

    def read(self, text: str, games: Games) -> Question | Unsure:
        """Return the text's one reading, or the readings to choose from. Raises as `read_question` does.

        Text with no hands, such as "joker 7", adds to the cards in play. New hands start from the chosen
        variant, but the last question's game is offered too if it would give them another verdict.
        """
        continued = _reading_or_error(text, games, self.variant, self.rules)
        if isinstance(continued, Question) and not continued.is_new:
            return continued
        fresh = _reading_or_error(text, games, self.chosen_variant, self.rules)
        if isinstance(continued, Question) and self._may_continue_last_game(continued):
            continued = replace(continued, shown=self.entries.shown)
            if isinstance(fresh, TeenPattiError):
                return Unsure([continued], None)
            if isinstance(fresh, Question) and self._last_game_changes_verdict(continued, fresh):
                return Unsure([fresh, continued], None)
        if isinstance(fresh, TeenPattiError):
            raise copy(fresh)
        return fresh

    def entries_after(self, question: Question) -> Entries:
        """Return the entries with the question's cards in place. Raises RepeatedCard if one is there twice.

        New hands keep turned-up cards that were tapped in for the same variant, but never those of an
        earlier question.
        """
        entries = self.entries.refitted(self.variant, question.variant)
        blank = Entries.blank(question.variant)
        is_same_game = question.variant == self.variant
        if question.hands:
            hands = [EnteredHand.of(hand.faces, hand.is_suited, hand.name) for hand in question.hands]
            hands += [EnteredHand()] * (MIN_PLAYERS - len(hands))
            keeps_shown = is_same_game and self.variant_to_restore is None and not question.shown
            entries = replace(entries if keeps_shown else blank, hands=tuple(hands))
        if question.shown:
            old_shown = entries.shown if is_same_game else blank.shown
            shown = tuple(new or old for new, old in zip(question.shown, old_shown, strict=True))
            entries = replace(entries, shown=shown, shown_aside=())
        require_distinct(entries.real_cards)
        return entries

    def _may_continue_last_game(self, question: Question) -> bool:
        """Return whether the last question brought its own game, and this one gives hands but no game."""
        names_no_game = question.variant == self.variant and not question.shown
        return self.variant_to_restore is not None and bool(question.hands) and names_no_game

    def _last_game_changes_verdict(self, continued: Question, fresh: Question) -> bool:
        # The same hands again, without the words that named the game, are meant without that game.
        if [hand.faces for hand in fresh.hands] == [hand.faces for hand in self.entries.hands]:
            return False
        winners = self._winners(continued)
        return bool(winners) and winners != self._winners(fresh)

    def _winners(self, question: Question) -> tuple[int, ...]:
        """Return the seats that win under this reading, or none if it can't be judged."""
        try:
            entries = self.entries_after(question)
        except TeenPattiError:
            return ()
        outcome = referee(entries, question.variant, question.rules_at(self.rules))
        return outcome.winners if isinstance(outcome, Judged) else ()


@lru_cache(maxsize=4)  # one reply needs the same reading several times
def _reading_or_error(
    text: str, games: Games, variant: Variant, rules: HouseRules
) -> Question | Unsure | TeenPattiError:
    try:
        return read_question(text, games, variant, rules)
    except TeenPattiError as error:
        return copy(error)  # a copy has no traceback, so the cache keeps no frames alive
