# Homing for a fantasy d20 game: a relic that moves, on an invented continent with the GM's own names and units.
encounter: homing
title: The Wandering Crown
seed: hollow-king
genre: fantasy
system: {name: d20, skill: Arcana}
units: leagues
zone:
  invent: ember-marches
  width: 200 leagues
  name: The Ember Marches
  names:
    towns: [Eel Haven, Saltgate, Kingsrest, Varrow, Highmarket, Thorn Abbey]
    peaks: [The Old Man, Widow's Tooth]
    range: The Cinder Fells
    sea: The Grieving Sea
start: Kingsrest
rule: {step: fit}
beacon: {moves: 10 leagues, every: 3}
events: yes
jobs: yes
linger: yes
party:
  - {name: Wizard, skill: 6}
  - {name: Cleric, skill: 3}
  - {name: Ranger, skill: 4}
  - {name: Bard, skill: 2}
story: |
  The old king was buried with his crown. Last week he **got up and left**, and he is still wearing it.

  The crown calls to its own, and the princess has given you a drop of her blood to scry with. It will tell you how far
  off he is, but not where. Her griffons are saddled. The coronation is in twelve days.
found: |
  He is sitting on a milestone with his back to you, shaking a pebble out of his boot. "I only wanted to see it once,"
  he says, "without all the people." He lifts off the crown, holds it out, and is dust before your hand closes on it.
lost: |
  The drop of blood dries to a brown speck. In Kingsrest the bells are ringing, for a queen crowned with a circle of
  tin, and three of her dukes have stayed at home. Somewhere behind you, patient footsteps go on.
