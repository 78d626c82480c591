"""Files in; validated models out, or every mistake with its file and line."""
