"""Ways of playing the learner's seat, and whole games played by them."""

from random import Random

import teenpatti as tp
from teenpatti.betting.bots import STYLES, choose
from teenpatti.betting.game import Game
from teenpatti.betting.outlook import outlook
from teenpatti.betting.reading import read_table
from teenpatti.rules import CHOICES, PRESETS
from teenpatti_course.language.narration import move_for, table_names
from teenpatti_course.practice.coach import advise
from teenpatti_course.practice.game import Practice

ROUNDS = 5


def follows_coach(view, styles, rng):
    """Tap the button that the page names."""
    button = advise(view, styles, table_names(len(view.hands), view.seat)).button
    return move_for(button, view.position, view.seat)


def steady(view, styles, rng):
    return choose(view, STYLES["steady"], rng)


def always_raises(view, styles, rng):
    legal = view.legal_actions()
    action = next(action for action in ("accept", "see", "chaal", "pack") if action in legal)
    return action, legal[action][-1] or None


def reckless(view, styles, rng):
    """Look, raise the most at every turn, and refuse side shows."""
    legal = view.legal_actions()
    action = next(action for action in ("refuse", "see", "chaal", "pack") if action in legal)
    return action, legal[action][-1] or None


def at_random(view, styles, rng):
    legal = view.legal_actions()
    action = rng.choice([action for action in legal if action != "pack"] or ["pack"])
    return action, rng.choice(legal[action]) or None


def sees_it_out(view, styles, rng):
    """End the round as soon as possible, and pack only when unable to pay."""
    legal = view.legal_actions()
    action = next(action for action in ("accept", "show", "side_show", "chaal", "pack") if action in legal)
    return action, None


def always_packs(view, styles, rng):
    return "pack", None


def looks_and_packs(view, styles, rng):
    return "pack" if view.hand else "see", None


def always_stays(view, styles, rng):
    legal = view.legal_actions()
    return next(action for action in ("accept", "see", "chaal", "pack") if action in legal), None


def raises_blind(view, styles, rng):
    legal = view.legal_actions()
    action = next(action for action in ("accept", "chaal", "pack") if action in legal)
    return action, legal[action][-1] or None


def stays_blind(view, styles, rng):
    return next(action for action in ("accept", "chaal", "pack") if action in view.legal_actions()), None


MINDLESS = (raises_blind, stays_blind, always_raises, always_stays)
CARELESS = (reckless, at_random, *MINDLESS)


def begin(seed, variant="classic", seats=4, preset="family"):
    return Practice.begin(Game.start(seats, 100, ROUNDS, seed, tp.VARIANTS[variant], PRESETS[preset]))


def begin_anywhere(seed):
    """Begin a game at a table with a random variant, house rules, size and pile of points."""
    rng = Random(seed)
    boot = rng.choice([1, 1, 5])
    limits = {"max_stake": 8 * boot, "pot_limit": 60 * boot, "turn_limit": 4, "blind_limit": 2}
    rules = tp.HouseRules(
        boot=boot,
        **{name: rng.choice(choices) for name, choices in CHOICES.items()},
        **{name: limit for name, limit in limits.items() if rng.random() < 0.2},
    )
    variant = tp.VARIANTS[rng.choice(["classic", "muflis", "ak47", "joker", "999", "bust", "community"])]
    points = boot * rng.choice([20, 100, 100, 1000])
    return Practice.begin(Game.start(rng.randint(3, 7), points, ROUNDS, seed, variant, rules))


def play_round(practice, player):
    """Return the learner's turns, as (before, move), and the end of the round."""
    made = []
    while practice.round.turn is not None:
        move = player(practice.round.view(practice.seat), practice.styles, Random(practice.moment))
        made.append((practice, move))
        practice = practice.play(*move)
    return made, practice


def play_game(practice, player):
    """Return the learner's turns, as (before, move), and their gain."""
    made = []
    while not practice.game.is_over:
        in_round, ended = play_round(practice, player)
        made += in_round
        practice = Practice.begin(ended.game.after(ended.round))
    return made, practice.game.points[0] - 100


def review_game(practice, player):
    """Return each round that the learner played, as (its end, their decisions), and the finished game."""
    rounds = []
    while not practice.game.is_over:
        _, ended = play_round(practice, player)
        if ended.seat is not None:
            rounds.append((ended, list(ended.decisions())))
        practice = ended.next_round()
    return rounds, practice


def running_short(practice, player):
    """Yield the stated chance of running short after each seen bet against several, and the outcome."""
    for before, move in play_game(practice, player)[0]:
        view = before.round.view(before.seat)
        if view.hand and move[0] == "chaal" and len(view.position.still_in) > 2:
            stated = outlook(read_table(view, before.styles), (tp.Action.CHAAL, move[1])).chance_short
            later, _ = play_round(before.play(*move), sees_it_out)
            yield stated, any(action == "pack" for _, (action, _) in later)
