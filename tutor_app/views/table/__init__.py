"""The practice table: a game against computer players, with a coach and a review.

Start with `page`, which chooses the screen and draws the set-up. The other screens are in `play` (a round in
progress), `review` (a finished round) and `scoreboard` (a finished game), and `common` has what they share.
`handlers` holds the state and the events, and `settings` remembers the set-up.
"""
