"""The quiz, at /quiz. `page` chooses the topic, and `tutor_app.study` shows and marks each question."""
