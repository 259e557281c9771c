"""The teacher's mark book.

- `book` is the stored record: the pupils, and a sheet of marks for each set or paper.
- `chat` takes what the browser found in a chat, and accounts for every slip.
- `filing` marks one slip and decides whose it is, and `stated` lists those that can't be marked.
- `typed` takes a mark that the teacher types.
- `names` compares names, and `pupils` renames, joins and removes pupils.
- `class_list` reads a list of names as teachers keep them, with `list_headings` for its columns,
  `list_lines` for a single pupil and `list_words` for telling titles from names.
- `analysis` finds the hardest questions and their commonest wrong answers.

Start with `book`.
"""
