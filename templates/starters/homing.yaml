# A Homing scenario. Print it with:  foxhunt build THIS-FILE
encounter: homing
title: The Lost Transmitter
seed: "{seed}"   # Keep it secret. Change it for a new hiding place.

zone: California          # A country, state or province. Or: {around: Denver, radius: 300 km}
start: San Diego          # A town or coordinates in the zone. Remove it to let the party choose.
beacon: random            # Or a town, or coordinates such as 36.6N 118.1W

party:
  - {name: Pilot, skill: 2}
  - {name: Operator, skill: 3}

story: |
  A survey drone went down last night, and its beacon is *still calling*.
  Find it before the battery dies.

# notes: For your eyes only.
# paper: A4
# units: miles
# theme: ink-saver
# solo: yes
