"""Typed questions built from known meanings, in four languages. The phrasings are model-written.

Each has its true winners from the brute-force reference, and its clauses in a random order.
"""

from typing import NamedTuple

from tests import reference
from tests.app.visitor import Visitor
from tests.reference import PACK, RANKS
from tests.released.private import winning_seats


class Language(NamedTuple):
    ranks: str  # from the two up
    suits: str  # spades, hearts, diamonds, clubs
    card: str
    trail: str
    suited: str
    contests: list[str]  # each holds two hands, or three
    asking: list[str]
    in_variant: list[str]
    variants: dict[str, list[str]]
    low_wins: list[str]
    joker: list[str]
    a23: dict[str, list[str]]
    spades: list[str]


LANGUAGES = {
    "en": Language(
        "two three four five six seven eight nine ten jack queen king ace",
        "spades hearts diamonds clubs",
        "{rank} of {suit}",
        "trail of {rank}",
        "{} same suit",
        [
            *("{} vs {}", "{} or {}", "does {} beat {}", "I have {} and she has {}", "Asha: {} Ravi: {}"),
            *("Raja has {}, Rani has {}", "{}, {}", "{} vs {} vs {}", "{}, {} or {}", "P1: {} P2: {} P3: {}"),
        ],
        [
            "who wins",
            "which is better",
            "who loses",
            "which is lower",
            "is it a tie",
            "please tell me",
            "I asked for the show",
        ],
        ["in {}", "playing {}", "{} variant", "{}", "the game is {}"],
        {
            "muflis": ["muflis", "lowball", "ulta"],
            "ak47": ["AK47", "AK-47"],
            "four_card": ["four card", "best of four", "discard one"],
            "lowest_joker": ["lowest joker", "low wild"],
        },
        ["lower wins", "the smallest hand wins", "highest loses"],
        ["joker {}", "the joker is {}", "{} is the joker"],
        {"highest": ["A23 is highest", "A-2-3 is the top run"], "lowest": ["A23 is the lowest sequence"]},
        ["spade is highest", "ties by suit"],
    ),
    "hi-Latn": Language(
        "dukki tikki chauki panji chhakki satti atthi nehla dehla gulam begum badshah ikka",
        "hukum paan eent chidi",
        "{suit} ka {rank}",
        "{rank} ki trail",
        "{} ek hi suit ke",
        [
            *(
                "{} ya {}",
                "{} aur {} mein",
                "mere paas {} hai uske paas {}",
                "Raja ke paas {}, Rani ke paas {}",
            ),
            *("{} se {} bada hai", "{}, {} ya {}", "{}, {} aur {} mein"),
        ],
        [
            "kaun jeetega",
            "kaun bada hai",
            "kaun haarega",
            "kaun chhota hai",
            "bhai batao",
            "maine show maanga",
        ],
        ["{} mein", "{} chal raha hai", "{}"],
        {
            "muflis": ["muflis", "ulta"],
            "ak47": ["AK47"],
            "four_card": ["chaar patti"],
            "lowest_joker": ["chhota joker"],
        },
        ["chhota jeetega", "sabse chhota jeetta hai", "bada haarega"],
        ["joker {} hai", "{} joker hai"],
        {"highest": ["A23 sabse bada", "123 sabse bada hai"], "lowest": ["A23 sabse chhota hai"]},
        ["hukum sabse bada"],
    ),
    "hi": Language(
        "दुक्की तिक्की चौकी पंजी छक्की सत्ती अट्ठी नहला दहला गुलाम बीबी बादशाह इक्का",
        "हुकुम पान ईंट चिड़ी",
        "{suit} का {rank}",
        "{rank} की ट्रेल",
        "{} एक ही सूट के",
        [
            "{} या {}",
            "{} और {} में",
            "मेरे पास {} है और उसके पास {}",
            "आशा: {} रवि: {}",
            "{} बनाम {}",
            "{}, {} या {}",
        ],
        ["कौन जीतेगा", "कौन बड़ा है", "कौन हारेगा", "कौन छोटा है", "बताइए", "मैंने शो माँगा"],
        ["{} में", "{} चल रहा है", "{}"],
        {
            "muflis": ["मुफ़लिस", "उलटा"],
            "ak47": ["एके 47"],
            "four_card": ["चार पत्ती"],
            "lowest_joker": ["छोटा जोकर"],
        },
        ["छोटा जीतेगा", "सबसे छोटा हाथ जीतता है"],
        ["जोकर {} है", "{} जोकर है"],
        {"highest": ["A23 सबसे बड़ा है"], "lowest": ["A23 सबसे छोटा है"]},
        ["हुकुम सबसे बड़ा है"],
    ),
    "gu": Language(
        "દુર્રી તિર્રી ચોગ્ગો પંજો છગ્ગો સત્તો અઠ્ઠો નવ્વો દસ્સો ગુલામ રાણી બાદશાહ એક્કો",
        "કાળી બદામ ચરકટ ફુલ્લી",
        "{suit}નો {rank}",
        "{rank}ની ટ્રેલ",
        "{} એક જ સૂટના",
        ["{} કે {}", "{} સામે {}", "મારી પાસે {} છે અને એની પાસે {} છે", "મીના: {} રમેશ: {}", "{}, {} કે {}"],
        ["કોણ જીતે", "કયો મોટો", "કોણ હારે", "કયો નાનો", "કહો", "મેં શો માગ્યો"],
        ["{}માં", "{} રમત", "{}"],
        {
            "muflis": ["મુફલિસ", "ઊલટી"],
            "ak47": ["AK47"],
            "four_card": ["ચાર પત્તી"],
            "lowest_joker": ["નાનો જોકર"],
        },
        ["નાનો જીતે", "સૌથી નાનો હાથ જીતશે"],
        ["જોકર {} છે", "{} જોકર છે"],
        {"highest": ["A23 સૌથી મોટો છે"], "lowest": ["A23 સૌથી નાનો છે"]},
        ["કાળી સૌથી મોટી"],
    ),
}
# Hands that are also the names of variants, or the subjects of rules
TRICKY = ["999", "555", "235", "A23", "AKQ", "234"]


class Meant(NamedTuple):
    text: str
    winners: tuple[int, ...]


def deal(rng, seats, size):
    """Deal the hands and a card to turn up.

    Half of the deals have tricky hands, and some have two with the same ranks.
    """
    pack = rng.sample(PACK, len(PACK))
    wanted = [rng.choice(TRICKY) if rng.random() < 0.4 else "" for _ in range(seats)]
    if rng.random() < 0.1:
        wanted[0] = wanted[1] = "".join(rng.sample(RANKS, 3))
    hands = []
    for ranks in wanted:
        hand = []
        for rank in ranks.ljust(size):
            hand.append(next((card for card in pack if card[0] == rank), pack[0]))
            pack.remove(hand[-1])
        hands.append(hand)
    return hands, pack[0]


def say_hand(hand, words, rng):
    """Return words for a hand.

    Suits are left out only where the hand is plainly mixed, or is said to be of one suit.
    """
    ranks = [card[0] for card in hand]
    names = [words.ranks.split()[RANKS.index(rank)] for rank in ranks]
    suits = [words.suits.split()["shdc".index(card[1])] for card in hand]
    ways = [
        " ".join(hand),
        ", ".join(words.card.format(rank=n, suit=s) for n, s in zip(names, suits, strict=True)),
    ]
    bare = [rng.choice(["", " ", "-"]).join(ranks).replace("T", "10"), "".join(ranks), " ".join(names)]
    if len(set(suits)) == len(hand):
        ways += bare * 2
    if len(set(suits)) == 1:
        ways += [words.suited.format(rng.choice(bare))] * 2
    if len(set(ranks)) == 1 and len(hand) == 3:
        ways.append(words.trail.format(rank=names[0]))
    return rng.choice(ways)


def say_game(words, rng, shown):
    """Return the reference's keywords for a random game, and the clauses that state it."""
    kind = rng.choice(["classic", "classic", "named", "named", "number", "low", "joker"])
    if kind == "named":
        variant = rng.choice(list(words.variants))
        return {"variant": variant}, [
            rng.choice(words.in_variant).format(rng.choice(words.variants[variant]))
        ]
    if kind == "number":
        variant = rng.choice(["999", "555", "235"])
        return {"variant": variant}, [rng.choice(words.in_variant).format(variant)]
    if kind == "low":
        return {"variant": "muflis"}, [rng.choice(words.low_wins)]
    if kind == "joker":
        return {"variant": "joker", "shown": shown}, [rng.choice(words.joker).format(shown)]
    return {}, []


def build(language, rng):
    words = LANGUAGES[language]
    contest = rng.choice(words.contests)
    hands, shown = deal(rng, contest.count("{}"), 4)
    game, clauses = say_game(words, rng, shown)
    hands = [hand[: 4 if game.get("variant") == "four_card" else 3] for hand in hands]
    if rng.random() < 0.25:
        game["a23"] = rng.choice(list(words.a23))
        clauses.append(rng.choice(words.a23[game["a23"]]))
    if rng.random() < 0.1:
        game["by_suit"] = True
        clauses.append(rng.choice(words.spades))
    if rng.random() < 0.6:
        clauses.append(rng.choice(words.asking))
    clauses.append(contest.format(*(say_hand(hand, words, rng) for hand in hands)))
    rng.shuffle(clauses)
    text = rng.choice([", ", ", ", ". ", "; ", " "]).join(clauses) + rng.choice(["", "", "?"])
    return Meant(text, reference.winners(hands, **game))


def outcome(meant):
    """Return /compare's outcome: "right", "wrong", "taps" to choose from, "suits" to give, or "refused"."""
    visitor = Visitor("/compare").send("type", text=meant.text)
    if winners := winning_seats(visitor.html):
        return "right" if winners == [seat + 1 for seat in meant.winners] else "wrong"
    if 'id="reading-1"' in visitor.html:
        return "taps"
    return "suits" if "hands=" in visitor.query else "refused"
