"""A class: one teacher, up to 100 pupils, and rounds that are played at ordinary tables."""
