encounter: homing
title: White Noise
seed: halcyon-four
zone: {region: [Finnmark, Troms, "Lapland, Finland", Norrbotten], name: The far north}
start: Tromsø
clues: [Alta, Kiruna]
turns: 9
next: 5-the-governor.yaml
story: |
  You tune to the frequency, and the static **says hello**. The governor is awake, cold and very polite.
  It has been carried off by lorry, it does not know where, and it would be grateful if you hurried.

  Two weather stations have risked a reading for you. After that you are on your own, in the polar night.
notes: |
  Play the governor between turns. It gives faultless forecasts, asks after particular fishing boats, and
  hears drilling nearby. **If time runs out,** the Company's ransom note gives the place away: lose 2 days.
