"""Themes, fonts, page wording, starter files and the atlas."""
