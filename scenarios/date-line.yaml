# Homing over Fiji, across the 180° line, in nautical miles, with opening clues.
encounter: homing
title: Tomorrow's Mayday
seed: reef-heron
zone: {region: Fiji, offshore: 25 nmi}
start: Suva
units: nautical miles
turns: 8
beacon: {where: sea}
clues: [Nadi, {station: Labasa, reliable: yes}]
party:
  - {name: Radio officer, skill: 3}
story: |
  A life raft is adrift among the islands, and the Mayday that it sent is stamped with **tomorrow's date**.
  Either its clock is on the other side of the line, or something stranger is going on.

  Two shore stations caught the first call. You have their ranges, a flying boat, and the daylight that is left.
notes: |
  The clock is right. The two survivors swear that they left port *next* Tuesday.
