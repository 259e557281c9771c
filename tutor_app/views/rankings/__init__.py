"""The page that ranks the kinds of hand. It is all in `page`."""
