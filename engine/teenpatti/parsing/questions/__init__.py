"""Questions as people type them into the referee's box. `parse_cards` knows none of these words.

Start with `teenpatti.hands.questions.read_question`. It runs these steps, then chooses to answer or to ask:

1. `splitting` cuts the text into words, marks and the phrases that `phrases` lists.
2. `words` gives each of them every `Kind` that it can be.
3. `grammar` finds every way to group the words into `clauses`. `hand_cards` reads one hand's cards.
4. `statements` says what each parse means, and `doubts` says how far to trust it.

If no parse covers the words, `faults` finds the first fault of the best partial one, and one of the
`refusals` is raised.

The grammar is plain Python, not a parsing library's, because a word may have several meanings, every parse
is wanted, and the hand size prunes parses as they are found.
"""
