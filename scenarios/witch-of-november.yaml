# Homing for a percentile game: two lifeboats to find on Lake Superior.
encounter: homing
title: The Witch of November
seed: whitefish-point
system: {name: percentile, skill: Radio}
zone: Lake Superior
start: Marquette
units: miles
rule: {step: fit}
beacons:
  - found: Eleven men, and a cook who will not let go of the ship's cat. They say that the other boat was following a light.
  - found: The boat is dry, the oars are stowed, and the key of its radio is going up and down by itself.
party:
  - {name: Wireless operator, skill: 65}
  - {name: Pilot, skill: 45}
story: |
  November 1927. The ore carrier *Halloran* has gone down in the worst gale in memory, and **two lifeboats** are
  sending. One sends SOS. The other sends the names of the people in your flying boat.
