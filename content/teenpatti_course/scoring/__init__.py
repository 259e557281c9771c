"""The score sheet for a game played with a real pack.

Start with `record`, which defines the `Sheet`. It is frozen: each change returns a new sheet, or raises
`Refused` with a message for the host.

- `table` starts a sheet, and changes its players, top-ups and variants.
- `seating` reorders the seats.
- `rounds` turns the draft that the host fills in into a recorded round.
- `turns` follows a round move by move, and `turn_log` is what the sheet stores of that.
- `corrections` merges a correction to a round with another tab's.
- `counts` turns a count of everyone's chips into a recorded one.
- `undoing` undoes a round, a count, a top-up or a variant, and puts it back.
- `totals` works out who has how many points, and who couldn't pay.
- `entering` and `name_lists` read what the host types.
"""
