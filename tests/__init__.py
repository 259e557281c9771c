"""The tests. Start with `engine`, `content` or `app`, one for each package. The modules here help them."""
