"""Questions on drawn cards, as school examinations set them. Each topic keeps to one class's syllabus.

Start with `one_card`, for class 10. `card_events` is for class 11, and `card_draws` and `lost_card` are for
class 12. `chosen_cards` goes further for class 10, and `hands` has a further topic for each of the other two.
`kinds` chooses the kinds of card that they all ask about.
"""

from teenpatti_course.questions.draws import card_draws, card_events, chosen_cards, hands, lost_card, one_card

TOPICS = [
    one_card.TOPIC,
    card_events.TOPIC,
    card_draws.TOPIC,
    lost_card.TOPIC,
    chosen_cards.TOPIC,
    *hands.TOPICS,
]
