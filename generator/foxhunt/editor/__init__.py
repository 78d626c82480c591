"""`foxhunt edit`: a page in the browser that edits a scenario's YAML file, and shows the pages that it makes."""
