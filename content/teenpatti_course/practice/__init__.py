"""The practice game, its coach and its review.

Start with `game`, which plays the learner against computer players. `record` is the saved game's format.

`weighing` finds the best move at one decision. `coach` explains that move beforehand, and `judging` marks the
move that was made. `reviewing` gathers the marks of a round, `summary` those of a game, and `review_words`
puts both into sentences. `how_often` words an estimated chance.
"""
