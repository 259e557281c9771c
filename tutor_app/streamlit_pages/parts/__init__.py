"""What the Streamlit scripts share.

Start with `address`, which holds every choice, and `steps`, which runs a walk-through. `felt` draws cards,
`picker` picks them, and `quiz` asks the closing questions. `explore` and `tabulating` make the data page.
"""
