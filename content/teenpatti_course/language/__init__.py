"""The message catalogue, the engine's facts as sentences, and readers for what people type.

Start with `wording`, which turns a `Text` into a sentence in one language.

- Writing: `explain` (verdicts, errors and variants), `narration` (a round of betting), `sums` and
  `numerals`.
- Reading: `typed_numbers` and `names` (of players).
- Searching: `search`, `games` (by name) and `table_words` (the glossary).
"""
