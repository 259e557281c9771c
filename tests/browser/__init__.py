"""Tests in Chromium. Start with `driver`, which wraps a tab, and `conftest`."""
