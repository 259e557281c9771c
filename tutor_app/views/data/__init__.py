"""The data page, which frames the Streamlit script `streamlit_pages/data.py`.

Start with `page`. `exploring` reads the page's address, for both the page and the script.
"""
