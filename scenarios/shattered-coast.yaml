# Homing over an invented continent, with a booklet for play with no GM.
encounter: homing
title: The Singing Stone
seed: ninth-bell
zone: {invent: tidewrack, width: 1200 km, name: The Shattered Coast}
solo: yes
places:
  - {name: Skyhaven, at: {x: 600, y: 1000}}
start: Skyhaven
party:
  - {name: The listener, skill: 3}
story: |
  Once in a hundred years the Singing Stone wakes, and every tuning fork on the continent hums in answer.
  The louder the hum, the nearer the stone. Your airship is provisioned, your fork is silver, and the song
  will last **twelve days**.
