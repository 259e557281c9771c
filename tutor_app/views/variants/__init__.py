"""The searchable list of variants, with an example of each. It is all in `page`."""
