# Homing over California: the classic hunt.
encounter: homing
title: Homing In
seed: golden-state
zone: California
start: San Diego
party:
  - {name: Randall, skill: 3}
  - {name: Navigator, skill: 1}
story: |
  The courier's escape pod came down in the night, somewhere in California, and its distress beacon is
  **still transmitting**. Your aircraft's direction finder was shot away over the coast. What is left can
  tell you roughly how far off the signal is, but not which way.

  The pod's battery is good for twelve more hours, and you are *not the only ones listening*.
notes: |
  Each turn is an hour. From turn 8, describe a second aircraft working the same signal.
