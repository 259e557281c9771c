"""What surrounds every page: the masthead, the notices and the footer. Start with `frame`."""
