encounter: triangulate
title: The Governor
seed: halcyon-thaw
theme: themes/ore.yaml
map: {grid: hex-flat}
terrain:
  setting: snow
  kinds:
    - {name: Smelter, symbol: "1", height: 3, look: reactor}
    - {name: Ore heap, symbol: "2", height: 2, look: ridge}
    - {name: Floodlight, symbol: "3", cover: soft, look: lighthouse}
  drawing: |
    T.T.........______________=..+..
    T....======V=======V=======KK+..
    .TKK.=WWWWWW_________222_==..+..
    .....=WWWWWW__/_@_/__222_==..+..
    T.XX.=WWWWWW__/___/__222_==..+..
    .....==______PPPPPPPPPPPP==T3+..
    .....=3___XPPP__________3=======
    .....==__1____MM_____BBBB=======
    .XX.T==11111_________BBBB=======
    ....T==11111_________BBBB==.3+..
    .....==11111_____X___@___==..+..
    ..X..=3_111__________@@_3==..+..
    =====================VV====..KK.
    ===========================_____
    .....22.......___________KKK____
    T...2222......_KK_KKK____KKK_MM_
    .22.2222..222._KK_KKK___________
    .22.2222.2222.___________KKK____
    .22.......222._____WWWWW_KKK_KKK
    .................._WWWWW________
  levels: |
    00000000000000000000000000000000
    00000000000000000000000000000000
    00000000000000011100000000000000
    00000000000000011100000000000000
    00000000000000011100000000000000
    00000000000000011100000000000000
    00000000000000000000000000000000
    00000000000000000000000000000000
    00000000000000000000000000000000
    00000000000000000000000000000000
    00000000000000000000000000000000
    00000000000000000000000000000000
    00000000000000000000000000000000
    00000000000000000000000000000000
    00000000000000000000000000000000
    00000000000000000000000000000000
    00000000000000000000000000000000
    00000000000000000000000000000000
    00000000000000000000000000000000
    00000000000000000000000000000000
  features:
    - {at: "H9:L11", label: Smelter}
    - {at: "G3:L5", label: Crusher house}
    - {at: "V8:Y10", label: Company office}
    - {at: "T6:X6", label: Conveyor}
    - {at: "V13:W13", label: The lorry}
    - {at: "E16:H18", label: Ore heaps}
deployment:
  layout: surrounded
  ingress:
    - {at: "AD7:AF9", name: Gate}
    - {at: "A12:C14", name: Mine road}
    - {at: "O1:S2", name: North}
decoy: {markers: 12, real: 2}
enemy_knows: yes
retreat: 7
follow_on: |
  **But it is not won until the halves are joined,** and the clock runs on. A mech lifts a revealed half as a quick action,
  and is Slowed. It drops it on losing structure or falling Prone. Join them by ending a round with the two adjacent.
story: |
  You drop into the middle of the ore works, and the signal splits into **twelve**. The Company has copied the governor's
  voice into a dozen crates, and all of them are calling you. Then the floodlights come on.

  Two crates hold the halves of the real core. **Finding them is not enough:** once revealed, a half can be carried, and you
  must bring the two together before the Company's buyer lands.
notes: |
  A decoy pleads, and then loops. **For a real half,** read the first of these, and **when they are joined,** the second:

  > This one is not pleading. “Wind north-east, six to gale eight,” it says quietly. “Snow. Clearing from the south.”
  >
  > “There I am,” says the governor. One by one, the Company's frames sit down in the snow.

  **On a Retreat,** the ransom is paid: lose 2 days. Either way, read the ending from the introduction.
enemies:
  - name: Crate guard
    count: 3
    role: Defender
    tier: 1
    hp: 14
    stats:
      {Speed: 3, Evasion: 7, E-Defense: 8, Armor: 2, Heat: 8, Sensors: 8, Save: 11, Checks: "+1", Shotgun: "+1, range 5, threat 3, 5 kinetic", Shield: "markers adjacent to it cannot be revealed from more than 2 spaces away"}
    notes: Each guards a marker as if it were real, until a half is lifted.
  - name: Director Varga
    role: Elite Striker
    tier: 1
    size: 3
    hp: 18
    arrives: 2
    from: Gate
    stats:
      {Speed: 4, Evasion: 6, E-Defense: 8, Armor: 1, Structure: 2, Heat: 10, Sensors: 10, Save: 12, Ice blade: "+2, threat 2, 7 kinetic, knockback 2", Tow cable: "+1, range 8; Hull save or be pulled 3 spaces and fall Prone"}
    notes: She pilots an icebreaker frame, takes two turns a round, and flattens cover of height 1. She hunts whoever carries a half.
  - name: Signals van
    role: Support
    tier: 1
    hp: 10
    arrives: 3
    from: Mine road
    stats:
      {Speed: 5, Evasion: 9, E-Defense: 12, Armor: 0, Heat: 6, Sensors: 15, Save: 12, Checks: "+1", Static: "+2 tech attack; 2 heat, and the target cannot Search on its next turn"}
    notes: Keeps to cover, and jams whoever Searched last.
  - name: Company security
    count: 2
    role: Striker
    tier: 1
    hp: 15
    arrives: 4
    from: North
    stats:
      {Speed: 4, Evasion: 8, E-Defense: 8, Armor: 1, Heat: 8, Sensors: 8, Save: 10, Checks: "+1", Carbine: "+1, range 10, 5 kinetic, reliable 2"}
    notes: They make for a dropped half, and carry it towards the gate.
