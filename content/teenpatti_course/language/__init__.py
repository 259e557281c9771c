"""The message catalogue, the engine's facts as sentences, and readers for what people type.

Start with `wording`, which turns a `Text` into a sentence in one language.

- Writing: `explain` (verdicts, errors and variants), `narration` (a round of betting), `amounts`,
  `how_often`, `sums` and `numerals`.
- Reading: `numbers`, `chances` and `names` (of players).
- Searching: `search`, `game_names`, `game_search` and `table_words` (the glossary).
"""
