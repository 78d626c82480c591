encounter: triangulate
title: Harbour Lights
seed: halcyon-three
map: {grid: square}
terrain:
  setting: snow
  kinds:
    - {name: Harbour ice, symbol: "~", difficult: yes, look: water}
    - {name: Boathouse, symbol: "1", height: 2, look: house}
    - {name: The east boathouse's door, look: pavement}
  drawing: |
    TT..NN.==.NN.TT.NN.==..TT...
    T...NN.==.NN....NN.==.NN....
    ..TT...==....%%%...==.NN....
    .BBBB_.==.NN.%F%.N.==.......
    .BBBB_.==.NN.%%%.N.==_BBB_T.
    .BBBB__==__________==_BBB_..
    _______==___V______==_______
    ============================
    ==========V===========V=====
    ________X____KK_____________
    _____BB___J__KK__X__________
    _WWW_BB____________11__11___
    _WWW___________X___11__11___
    ~~~~__~~~~~~__~~~~~~~~~~~~_~
    ~SS~__SS~~~~__SSS~~~~~~~~~_~
    ~SS~__SS~~~~__SSS~~~SSSS~~_~
    ~SS~__SS~~~~__SSS~~~~~~~~~_~
    ~SS~~~SS~~~~X_SSS~~~~~~~~___
    ~~~~~~~~~~~~~~SSS~~~~~~~~_G_
    ~~~~~~~~~~~~~~~~~~~~~~~~~___
  features:
    - {at: "B4:E6", height: 4, label: Halcyon Control}
    - {at: "O15:Q19", label: The last ferry}
    - {at: "T12:U13", label: Boathouses}
    - {kind: The east boathouse's door, at: W12}
    - {at: "B12:D13", label: Fish plant}
    - {at: O4, label: Market square}
deployment:
  allied: A7:C10
  enemy: Z1:AB4
  ingress:
    - {at: "AA7:AB10", name: Coast road}
    - {at: "I19:K20", name: Ice}
objective: W12
recon:
  sites:
    - {name: The control room, at: F5, notes: "Her locker is empty, but for a pair of gloves that smell of tar and salt."}
    - {name: The harbour light, at: Z18, notes: "The keeper has seen a lamp at night on the waterfront, east of the ferry."}
    - {name: Her brother's house, at: M4, notes: "He needs persuading (a pilot's skill check). He has her key, and a password: “soup”."}
    - {name: The ticket office, at: H12, notes: "She bought a ticket south, and a tin of lamp oil, and never went aboard."}
enemy_knows: no
follow_on: {sitrep: fortify, duration: long}
next: 4-white-noise.yaml
story: |
  Tromsø is half empty, and the last ferry is frozen to its pier. Ingrid Holt, the controller who sent the order, has not
  been seen for nine days. She alone knows the **governor's frequency**, and the Company is hunting her too.

  Four places in the harbour each know a part of where she is. None will talk **while an enemy is next to it**.
notes: |
  No PC can Interact with a site that an enemy is next to. Players may guess the boathouse, but Holt answers only once all four are done. A mech
  knocked onto the ice passes an Agility save or falls Prone. **When she is found,** read:

  > A boathouse door opens a hand's width. “Varga paid me for one per cent,” Holt says. “For a week. I can send you the
  > frequency, but it will take a while, and they will hear me do it.”

  The Fortify's objects are her relays. **Win it,** and she will testify, which is **evidence**. After a partial victory she flees: lose
  1 day. **Otherwise** she gets the number to a newspaper before they take her: lose 2 days.
enemies:
  - name: Company security
    count: 2
    role: Striker
    tier: 1
    hp: 15
    stats:
      {Speed: 4, Evasion: 8, E-Defense: 8, Armor: 1, Heat: 8, Sensors: 8, Save: 10, Checks: "+1", Carbine: "+1, range 10, 5 kinetic, reliable 2"}
    notes: They keep together, and hold the way to the harbour light.
  - name: Snow plough
    role: Defender
    tier: 1
    hp: 18
    stats:
      {Speed: 4, Evasion: 6, E-Defense: 7, Armor: 2, Heat: 8, Sensors: 5, Save: 11, Checks: "+1", Blade: "+1, threat 1, 3 kinetic, knockback 2", Wall of steel: "adjacent allies have hard cover"}
    notes: Parks beside the nearest site that is not yet done.
  - name: Riot frame
    role: Controller
    tier: 1
    size: 2
    hp: 18
    arrives: 3
    from: Coast road
    stats:
      {Speed: 3, Evasion: 6, E-Defense: 8, Armor: 2, Heat: 8, Sensors: 8, Save: 12, Checks: "+2", Water cannon: "+1, line 6, 2 kinetic, knockback 3"}
    notes: Hoses mechs off the quay and onto the ice.
  - name: Ice patrol
    count: 2
    role: Striker
    tier: 1
    hp: 15
    arrives: 5
    from: Ice
    notes: More security, with the same figures, on skis that ignore the ice. They make for the harbour light or, once Holt is found, the relays.
