"""The fields that several pages have, and the events that every page takes.

Start with `handlers`. `stored_rules` keeps the browser's own rules in step with what the visitor chooses,
and `invitation` remembers a host's.
`numbers`, `rule_fields` and `variant_chooser` work out what the controls show.
"""
