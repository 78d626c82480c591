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
retreat: 5
follow_on: |
  **After a victory,** the clock stops and the fight runs on. Read out the rules for **joining the halves**, below.
story: |
  You drop into the middle of the ore works, and the signal splits into **twelve**. The Company has copied the governor's
  voice into a dozen crates, and all of them are calling you. Then the floodlights come on.

  Two crates hold the halves of the real core. Find both before they freeze solid, and then be ready to **put them together**.
notes: |
  A decoy pleads, and then loops. A real half gives the shipping forecast. **Joining the halves:** anyone adjacent may
  lift, take or pass one as a quick action, and is Slowed. It cannot be harmed, and drops if its carrier loses structure or falls Prone.
  The PCs **win** when a round ends with the halves adjacent, and **lose** if an enemy ends one in the Gate zone with a half. On a win:

  > “There I am,” says the governor. One by one the Company's frames sit down in the snow, Varga's last of all.

  **On a loss or a Retreat,** the ransom is paid: lose 3 days. Either way, read the ending from the introduction.
enemies:
  - name: Crate guard
    count: 3
    role: Defender
    tier: 1
    hp: 14
    stats:
      {Speed: 3, Evasion: 7, E-Defense: 8, Armor: 2, Heat: 8, Sensors: 8, Save: 11, Checks: "+1", Shotgun: "+1, range 5, threat 3, 5 kinetic", Shield: "adjacent allies have soft cover"}
    notes: Each guards a marker as if it were real, until both halves are found.
  - name: Director Varga
    role: Elite Striker
    tier: 1
    size: 3
    hp: 36
    arrives: 2
    from: Gate
    stats:
      {Speed: 4, Evasion: 6, E-Defense: 8, Armor: 1, Heat: 10, Sensors: 10, Save: 12, Checks: "+2", Elite: "two turns a round; 2 structure of 18 HP each, and 2 stress", Ice blade: "+2, threat 2, 7 kinetic, knockback 2", Tow cable: "+1, range 8; Hull save or be pulled 3 spaces and fall Prone"}
    notes: “I did offer.” Her icebreaker frame flattens cover of height 1. She hunts whoever carries a half, and surrenders if wrecked.
  - name: Signals van
    role: Support
    tier: 1
    hp: 10
    from: Mine road
    stats:
      {Speed: 5, Evasion: 9, E-Defense: 12, Armor: 0, Heat: 6, Sensors: 15, Save: 12, Checks: "+1", Static: "+2 tech attack; 2 heat, and the target cannot Search or lift a half on its next turn"}
    notes: Keeps to cover, and jams the nearest PC.
  - name: Company security
    count: 2
    role: Striker
    tier: 1
    hp: 15
    arrives: 4
    from: North
    stats:
      {Speed: 4, Evasion: 8, E-Defense: 8, Armor: 1, Heat: 8, Sensors: 8, Save: 10, Checks: "+1", Carbine: "+1, range 10, 5 kinetic, reliable 2"}
    notes: Once both halves are found, they make for the nearer, and carry it to the Gate.
