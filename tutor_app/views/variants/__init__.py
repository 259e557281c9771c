"""The searchable list of variants, and one variant's rule and example. It is all in `page`."""
