"""Betting: rounds, games, legal moves and computer players.

Start with `flow`, which is the betting of one round, and `round`, which adds the cards. They build on
`position` (the public state of the table), `legality` (which moves are allowed, or else one of the
`refusals`), `steps` (how a move changes a position) and `history` (what has happened, and what one seat
knows). `game` strings rounds together, and `prices` prices a move without a round.

`bots` holds the computer players. The coach's figures come from `reading` (what those players probably
hold), `paths` (how the round may continue) and `outlook` (what each move is worth).
"""
