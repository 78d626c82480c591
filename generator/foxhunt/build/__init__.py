"""Sources in; files on disk out, written so that a failure loses nothing."""
