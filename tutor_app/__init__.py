"""The screen: a Streamlit app over the course and the engine. Only `teen-patti` and its links are public."""
