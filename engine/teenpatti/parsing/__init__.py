"""Typed text to cards, hands and questions.

Start with `parse_cards` in `cards`. It pairs the ranks and suits that `tokens` finds, using the words in
`vocabulary` and `gujarati`. `hands` reads several hands from one line, and `questions` reads whole sentences.
"""
