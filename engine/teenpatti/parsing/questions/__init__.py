"""Questions as people type them into the referee's box. `parse_cards` knows none of these words.

`teenpatti.hands.questions.read_question` runs the steps, which are best read in this order:

1. `splitting` cuts the text into words, marks and the phrases that `phrases` lists.
2. `words` gives each of them every `Kind` that it can be.
3. `grammar` finds every way to group the words into `clauses`. `hand_cards` reads one hand's cards.
4. `statements` says what each parse means, and `doubts` says how far to trust it.

If there is no parse, `faults` finds the words to blame, and one of the `refusals` is raised.
"""
