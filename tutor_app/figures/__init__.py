"""Tables of figures and probability diagrams, all in HTML. Start with `tables`."""
