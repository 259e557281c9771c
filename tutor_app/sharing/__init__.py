"""Links, messages and pictures to pass on. Start with `share`."""
