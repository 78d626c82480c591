"""Shapes and words in, pages and PDFs out. Ignorant of rules. Lengths are points, from the top left corner."""
