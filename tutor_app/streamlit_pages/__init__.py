"""Ordinary Streamlit scripts, with stock widgets. Each is shown in a frame by the view of the same name.

Start with the script `data`. Its widgets are in `explore`, and its pandas in `tabulating`.
`bridge` connects any script to the page around it.
"""
