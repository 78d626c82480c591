"""The games themselves: numbers in, numbers out. Pure, and ignorant of maps and paper."""
