# A Homing scenario. Print it with:  foxhunt build THIS-FILE
encounter: homing
title: The Lost Transmitter
seed: "{seed}"   # Keep it secret. Change it for a new hiding place.

zone: California          # A country, state or province. Or: {around: Denver, radius: 300 km}
start: Fresno             # A town or coordinates, best near the middle. Remove it to let them choose.
beacon: random            # Or a town, coordinates such as 36.6N 118.1W, or {moves: 50 km, every: 3}
rule: {step: fit}         # Suits the difficulty to the size of the zone.

events: yes               # Something happens every other turn, and at three towns.
jobs: yes                 # Every character has something to roll.
linger: yes               # The party may stay put for a true range.

party:
  - {name: Operator, skill: 3}
  - {name: Pilot, skill: 2}
  - {name: Technician, skill: 2}
  - {name: Analyst, skill: 2}

story: |
  A survey drone went down last night, and its beacon is *still calling*.
  Find it before the battery dies.

# notes: For your eyes only.
# rival: yes
# system: d20             # Or traveller or percentile; change the skills to match.
# genre: fantasy          # Or space.
# paper: A4
# units: miles
# theme: ink-saver
# solo: yes               # Remove jobs and linger first.
