"""Plotly charts, which are sent to the browser as JSON inside an empty element.

Start with `theme`, whose `chart` every other module calls. `frequencies` has the bar charts of kinds of hand,
`lab` the probability lab's other charts, and `lines` the running totals.
"""
