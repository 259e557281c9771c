"""A round drawn as a table, and its motion. Start with `scene`."""
