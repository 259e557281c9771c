"""Things to look up at a glance, such as the ladder of hands. Start with `pictures`."""
