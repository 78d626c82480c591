# Homing over a small region, in miles, resumed from last week's game.
encounter: homing
title: Lost on the Fells
seed: herdwick
zone: {region: Cumbria}
start: Kendal
units: miles
paper: A4
turns: 8
stations: [Carlisle]
party:
  - {name: Team leader, skill: 2}
  - {name: Radio operator, skill: 4}
places:
  - {name: Rescue base, at: 54.60N 3.05W}
  - {name: Smugglers' bothy, at: 54.47N 3.25W, gm_only: yes}
readings:
  - {at: Kendal, band: 26.4-34.3}
story: |
  A walker has set off her locator beacon in thick cloud. The helicopter can fly, but its homing aerial has
  iced up, and all that you can get is a **range**.

  - Your first turn was a reading at Kendal. It is on your chart.
  - Frost is forecast for tonight.
