# Every phrase on every page. A theme replaces any of them under `wording:`; keep the {placeholders} that you need.

# All pages
made_with: Made with Foxhunt
credit_earth: "Made with Foxhunt  ·  Azimuthal equidistant  ·  Map data: Natural Earth  ·  Heights: NOAA ETOPO5  ·  Towns: GeoNames (geonames.org), CC BY 4.0"
gm_only: GM ONLY
deal: Deal {code}
size_check: Print at 100% · this line is {mm} mm
cheat_sheet: Cheat sheet
key_map: Key map
part: "{name}, {first} to {last}"
columns_part: "columns {first}–{last}"
rows_part: "rows {first}–{last}"
seed_note: "Seed **{seed}**. With the scenario it makes this deal again, so keep it secret."
seed_note_numbered: "Seed **{seed}**, deal {number} of --deals. With the scenario it makes this deal again, so keep it secret."
gm_notes: GM’s notes
what_next: "**Next:** when this is over, turn to *{title}*."
glue: glue
fold_back: fold back along this line
log_notes: Notes
title_homing: Homing
title_triangulate: Triangulate

# Files, and what to print of each
file_gm: GM’s pages
file_tables: Ranging tables
file_briefing: Briefing
file_map: Map
file_range_rings: "Range rings, compass and move template"
file_clues: Opening clues
file_poster: Poster chart
file_table_map: Table map
file_print_shop: Table map on one sheet
file_play_aids: Overlay, ruler and tokens
file_booklet: Solo booklet
file_playtest: Playtest
copies_gm: "1, for your eyes only"
copies_tables: "1, for your eyes only"
copies_briefing: 1 for each player
copies_map: 1 for each player, and a spare
copies_range_rings: 1; optional if you have a compass
copies_clues: 1; hand it out at the start
copies_poster: 1, cut and joined
copies_table_map: 1, cut and joined
copies_print_shop: 1 from a print shop, in place of the table map
copies_play_aids: 1, on card and tracing paper if you can
copies_booklet: 1, only for play with no GM

# Tiled maps
sheet: Sheet {name}
sheet_note: Cut on the dashed lines. Lay this sheet over those to its left and above.
assembly: "{name}: assembly"
assembly_size: "**{sheets} sheets** make a map **{width} × {height} cm** ({inches_wide} × {inches_high} in). This page is a guide, and is not part of it."
assembly_print: Print on one side at **100%**, never “fit to page”, and measure the ruler below.
assembly_cut: "Where a sheet has **dashed** lines on its left or top, cut along them. Leave the dotted lines uncut."
assembly_join: Start from sheet **1a**. Lay each cut edge on its neighbour’s **dotted** line, match the picture, and glue or tape.

# Homing: words that any phrase may use, as {beacon} or, with a capital, {Beacon}
word_beacon: beacon
word_signal: signal
word_listen: listen
word_station: station

# Homing: maps
unit_km: km
unit_mi: mi
unit_nmi: nmi
unit_leagues: "leagues"
unit_league: "league"
north: "N"
grid_north: Up
north_pole: North Pole
south_pole: South Pole
compass_points: N, NE, E, SE, S, SW, W, NW
scale: "1:{ratio}"
search_chart: Search chart
start: Start
start_label: "Start: {name}"
legend_dots: Dots, {spacing} apart
legend_zone: Search zone
legend_zone_land: "Search zone (the bright land)"
legend_station: "{Station}"
legend_peak: "Peak (m)"
legend_heights: "Land, from 0 to {top}+ m"
legend_depths: "Sea, from {depths} m deep"
legend_mountains: Mountains
legend_site: "Worth a visit"
legend_town: Town
legend_road: Road
legend_river: River
legend_border: Border
chart_note: "A compass is out by {error} mm at most."
chart_note_wide: North is up at the centre. A compass is out by {error} mm at most.
chart_note_polar: "Centred on the pole. A compass is out by {error} mm at most."
chart_note_flat: "The scale is true everywhere."
ring_map: Range rings
ring_map_note: True ranges over the ground, every {step}.
ring_sheet: Ring sheet
ring_sheet_note: Print on **acetate or tracing paper**. Lay the cross on your dot and read ranges in **{unit}**; turn the sheet to reach further. Scale 1:{ratio}.
strip_compass: Strip compass
strip_compass_note: "Cut out one set of strips and glue each to the tab of the one before. Hold **0** on your dot with a pin, push a pencil through the centre line at the range, and swing. The numbers **above** the line are true ranges in **{unit}**, at 1:{ratio}. Find a band’s low end **below** the line to draw the nearest that the {beacon} can be."
strip_heard: "heard"
move_template: "Move template"
move_template_note: "Cut out a disc, or trace it, and lay its cross on your dot. You may move to any dot that it covers or touches. Scale 1:{ratio}."
ring_move: "Move {distance}"
ring_short: "Short {distance}"
ring_long: "Long {distance}"
ring_find: "The shaded circle is {distance}: how near finds the {beacon}."
pin: pin
clue: "{number}: {name}, {band}"
clue_certain: "{number}: {name}, {band} (certain)"
clues_note: "Ranges from other {station}s. Any that is not marked certain may be a bad reading, running {least}–{most}% long."

# Homing: the players' briefing
homing_story: Somewhere in the search zone a {beacon} is transmitting. You have no direction finder, only a receiver that can estimate its range. Find it before it falls silent.
any_dot: Any dot you choose
named_dot: "{name} ({dot})"
fact_move: Move each turn
fact_find: Found within
fact_turns: Turns
each_turn: Each turn
one_reading: one reading
readings: "{count} readings"
skill_word: "skill"
turn_move: "**Move** up to **{move}** ({dots} dots straight, {diagonal} diagonally) to any dot on the chart, or stay put. Name it by letter and number."
turn_check: "**{Listen}:** one of you rolls **{dice} + {skill}** and tells the GM the total. You get {readings} a turn."
turn_check_under: "**{Listen}:** one of you rolls **{dice} against {skill}**, and tells the GM by how much it was made or missed. You get {readings} a turn."
turn_choose: "**Choose one {signal}** for this turn, by its number."
turn_jobs: "**Roll the jobs,** for everyone who will not {listen} this turn."
turn_passage: "**Read this turn’s passage** in the solo booklet."
turn_news: "**Hear the news,** if the GM has any."
turn_hear: "**Hear the band:** two distances in {unit}. The GM will not say whether the roll was good."
turn_look_up: "**Look up** your dot in the solo booklet’s index to get an entry number."
turn_entry: "**Read the entry** for your band, in {unit}. Your roll is already made, and you get {readings} a turn."
turn_draw: "**Draw** both circles around your dot. Look the low end up on the **Heard** scale, and draw an **at least** circle too."
turn_win: "Stop within **{find}** of the {beacon} and you have **found it**. After turn **{turns}** it is lost."
turn_win_several: "Stop within **{find}** of the {beacon} whose {signal} you chose, and you have **found it**. After turn **{turns}** the hunt is lost."
turn_win_solo: "A band that **runs backwards** means that you are within **{find}** and have **found it**. After turn **{turns}** it is lost."
crew: "**Skills:** {crew}."
reading_bands: Reading the bands
advice_cross: "A **good** reading always holds the {beacon}. Read from different sides, and see where bands cross."
advice_long: "A **bad** one **runs {least}–{most}% long**, so the {beacon} is nearer than it says. It still rules out a lot."
advice_hopeless: "From {hopeless} away, every reading is bad."
advice_narrow: "The further off it is, the better the roll must be. A narrow band is a very good roll or a very bad one."
picture_you: "You"
picture_heard: "Heard"
picture_bad: "If bad, really"
scale_title: "Heard, so really between"
scale_note: "For a bad reading, in {unit}. Between two marks, judge by eye. If the reading might be good, keep the high end that you heard."
scale_heard: "Heard"
scale_least: "Low end: at least"
scale_most: "High end: at most"
log_signal: "{Signal}"
log_roll: "Roll"
log_heard: "Heard ({unit})"
log_really: "If bad, really between"
this_hunt: "In this hunt"
rule_signals: "**There are {count} {signal}s,** numbered {numbers}, and you must find every one. Use a fresh chart or another colour for each."
rule_signals_false: "**There are {count} {signal}s,** numbered {numbers}, but only {real} of them can be real. Find what is real. {Listen} for a false one from within about {tell}, and in place of a band you learn that it is false. Use a fresh chart or another colour for each."
rule_drift: "**The {beacon} moves** up to **{distance}** at the end of these turns: {turns}. Each time, your older bands may be out by that much more, either way."
rule_drift_several: "**Any of them may move** up to **{distance}** at the end of these turns: {turns}. Each time, your older bands may be out by that much more, either way."
rule_rival: "**You are racing {rival},** who may well get there **before the last turn**. If so, you have lost. You will hear where they are from time to time. They guess too, but the later the news, the warmer they are."
rule_sites: "**Worth a visit:** {sites}. The first time that you stop in one of these shaded areas, something happens."
rule_linger: "**Move on, or linger?** Give up a turn’s move and stay on your dot, and you need no roll: you learn the **true range**, to within a twentieth."
rule_moves: "A **short** move is up to {short} ({short_dots} dots), and a **long** one up to {long} ({long_dots} dots). If you get both, they cancel. **Extra rolls** add up."
rival_name: "the rival team"
jobs: "Jobs"
jobs_note: "Each takes a different job, says how they do it, and rolls whichever of the character’s skills fits, or else the one above. They need **{need}**."
jobs_need: "{dice} + skill of {target} or more"
jobs_need_under: "a success on {dice}"
job: "Job"
job_success: "On a success"
job_pilot: "Pilot"
job_pilot_does: "press on"
job_pilot_gives: "This turn’s move may be **long**: {long} ({long_dots} dots)."
job_tuner: "Technician"
job_tuner_does: "nurse the set"
job_tuner_gives: "Whoever takes the reading gets an **extra roll**, and keeps the best."
job_analyst: "Analyst"
job_analyst_does: "check the figures"
job_analyst_gives: "The GM says whether this turn’s band is **good or bad**."
flight_log: Flight log
turn: Turn
dot: Dot
total: Total
band: Band

# Homing: the GM's pages
beacon_is: "The {beacon} is {place}"
near_dot: "near dot {dot}"
column_where: "Where the {beacon} is"
column_found: "Found from"
column_turns: "Turns"
is_real: "{Signal} {signal_number}"
is_false: "{Signal} {signal_number}, false"
from_town: "{distance} {way} of {town}"
at_town: at {town}
from_corner: "{x} east and {y} south of the top left corner"
found_from: Found from {dots}
gm_turn_move: The party **moves** up to {move} and names a dot.
gm_turn_key: "Find that dot on the **key map**. A black **F** means **found**. Any other dot shows a **row** of the tables."
gm_turn_keys: "Find that dot on the **key map** whose title fits. A black **F** means **found**. Any other dot shows a **row** of the tables."
gm_turn_check: "One character rolls **{dice} + {skill}** and tells you the **total**. They get {readings} a turn."
gm_turn_check_under: "One character rolls **{dice} against {skill}**, and tells you by how much it was **made (+) or missed (−)**. They get {readings} a turn."
gm_turn_table: "The foot of the key names this turn’s **table**. Go down to that row and across to the roll."
gm_turn_say: "**Say the band.** Not found by the end of turn {turns}? The hunt is lost."
gm_turn_order: "Read out any line for this turn in the **running order**."
gm_turn_jobs: "All but one of the characters roll their **jobs**."
gm_turn_place: "In a **shaded area** for the first time? Read its event from the running order."
gm_turn_move_several: "The party **moves** up to {move}, and names a dot and one {signal}."
gm_off_table: "**A roll off the table?** Below {lowest} or above {highest}, use the column at that end."
gm_false: "**A false {signal}** has no F. From a dot in the hatched area of its key, give no band: read them its text in the running order."
gm_rival: "**The race:** {rival} will reach it at the **end of turn {turn}**. The party moves first, so it wins a tie."
gm_rival_several: "**The race:** {rival} will reach {signal} {signal_number} at the **end of turn {turn}**. Unless the party has found that one by then, the hunt is lost."
gm_rival_late: "**The race:** {rival} will not get there in time, but the party does not know that."
gm_linger: "**Lingering:** a party that stays on its dot makes no roll. Tell it the **Range** in the last column of its row, unless the turn gives no reading."
gm_clues: "**Opening clues:** hand them out before turn 1. For you alone: {clues}."
clue_is_true: "{name} is **true**"
clue_is_bad: "{name} is **bad**"
gm_jobs: "**Jobs** need {need}. {jobs} Extra rolls add up. A **bold** band is good."
running_order: "Running order"
column_rival: "Rival ends at"
column_read: "At the start of the turn"
at_places: "At places"
at_places_note: "The first time that the party stops in one of these areas of the key map, before the reading."
column_place: "Place"
column_happens: "What happens"
worked_example: Worked example
operator: An operator
gm_example: "The party is at **{dot}**, where the key map says **{row}**. {who} rolls {roll} {skill} = **{total}**. On Table {table}, you say: *“Between {low} and {high} {unit}.”*"
gm_example_under: "The party is at **{dot}**, where the key map says **{row}**. {who} rolls {roll} against {skill}, which is **{total}**. On Table {table}, you say: *“Between {low} and {high} {unit}.”*"
gm_never_but: "**Never say** the row, the target number or the margin. Say whether a band is good only when an event or a job tells you to."
say_and_never: What to say
gm_say: "**Say** the two numbers, in the same voice every time."
gm_never: "**Never say** the row, the target number, the margin, or whether the check succeeded. Each gives the distance away."
odds: Odds of a true reading
odds_from: From this far ({unit})
target: "Target number"
raw_rule: The rule, if you would rather roll live
rule_distance: "**Distance** *d* is in the last column of any table."
rule_target: "**Target number** = {base}, plus {rise} for each full {step}."
rule_margin_columns: "**Margin** *m* = how many table columns the roll is from the target’s, at least 1."
rule_margin: "**Margin** *m* = the total’s gap from it, at least 1."
rule_width: "**Width** *w* = *d* × ({width} + {width_dice})% ÷ *m*."
rule_ends: "**Low end** = *d* − (1D{faces} − ½) × *w* ÷ {faces}. The **high end** is *w* more."
rule_failure: "**On a failure,** make both ends {error_dice} × {percent}% longer."
rule_rounding: "**Round** both down to {rounding}. If that leaves a success short of *d*, round its high end up."
turn_tracker: Turn tracker
table: Table
row: Row
true_distance: Range
table_title: "Table {name}  ·  turns {turns}"
table_plain: Table {name}
table_note: "Down to the key map’s **row**, across to the check **total**, and say the band in **{unit}**. Bold bands, right of the heavy line, are successes. Keep that to yourself."
table_note_under: "Down to the key map’s **row**, across to how much the roll was **missed (−) or made (+)** by, and say the band in **{unit}**. Bold bands are good; keep that to yourself."
found_letter: F
legend_found: FOUND
legend_beacon: "{Beacon}, in its find radius"
legend_targets: "Roll needed beyond each ring, every {step}"
legend_event: "Event: see the running order"
legend_news: A turn with something to read
legend_false: "Hatched: say that it is false"
solo_quiet_1: "The miles go by. Nothing stirs but the {signal}."
solo_quiet_2: "Somebody passes round the last of the food, and nobody mentions the time."
solo_quiet_3: "The light changes. You sharpen your pencil, and look at the chart again."
solo_quiet_4: "For a while the {signal} seems almost to have words in it."
key_signal: "{name} · {signal} {signal_number}"
key_turns: "{name} · turns {first}–{last}"
key_turn: "{name} · turn {first}"
key_rotation: "Each table lists its turns in its title. They are used in order, round and round."
legend_secret: GM-only place
secret_places: "**GM-only places:** {places}."
target_label: needs {target}
key_note: "Find the party’s dot by its letter and number. What is printed there is the row to read in this turn’s table. Scale 1:{ratio}."

# Triangulate: maps and aids
battle_map: Battle map
ground_open: Open ground
ground_road: Road
ground_trail: Trail
ground_pavement: Pavement
ground_flagstones: Flagstones
ground_rails: Rails
ground_door: Doorway
ground_field: Field
ground_pad: Landing pad
ground_ramp: Ramp
ground_water: Water
ground_water_lunar: Deep dust
ground_water_snow: Ice
ground_rubble: Rubble
ground_hazard: Hazard
ground_hazard_desert: Tar
ground_hazard_snow: Thin ice
ground_hazard_volcanic: Lava
ground_hazard_alien: Acid
ground_hazard_indoor: Coolant
ground_woods: Woods
ground_woods_desert: Palms
ground_woods_volcanic: Thorns
ground_woods_alien: Fungi
ground_woods_lunar: Crystals
ground_woods_indoor: Planters
ground_pipes: Pipes
ground_crater: Crater
ground_crates: Crates
ground_boulders: Boulders
ground_wall: Wall
ground_container: Container
ground_vehicle: Vehicle
ground_carrier: Armoured carrier
ground_machine: Machine
ground_ruin: Ruin
ground_pillar: Pillar
ground_monument: Monument
ground_house: House
ground_shed: Shed
ground_hut: Hut
ground_building: Building
ground_tank: Tank
ground_dome: Dome
ground_ship: Ship
ground_shuttle: Shuttle
ground_wreck: Wreck
ground_crane: Crane
ground_lighthouse: Lighthouse
ground_dish: Dish
ground_reactor: Reactor
ground_bulkhead: Bulkhead
ground_tower: Tower
ground_ridge: Ridge
legend_size: Hard cover, and its height
legend_soft: Soft cover
legend_difficult: Difficult
legend_dangerous: Dangerous
legend_level: "Raised ground, and its level"
legend_ramp: Way up one level
legend_kinds: "{mark}: {kinds}"
legend_marker: Marker
zone_allied: Allied Deployment Zone
zone_enemy: Enemy Deployment Zone
zone_ingress: Ingress zone
zone_allied_short: ADZ
zone_enemy_short: EDZ
zone_ingress_short: IN
zone_ingress_named: "{short} {name}"
side_north: North
side_north_east: North-east
side_east: East
side_south_east: South-east
side_south: South
side_south_west: South-west
side_west: West
side_north_west: North-west
site_1: Relay mast
site_2: Data terminal
site_3: Witness
site_4: Sensor post
band_near: Near
band_close: Close
band_medium: Medium
band_long: Long
band_far: Far
band_no_signal: No signal
search_inside: "**{tag}** from {space}: {band}, {range} (hatched)."
search_outside: "**{tag}** from {space}: {band}, {range} (beyond the beaded line)."
search_covered: "**{tag}** from {space} covered its outline."
band_overlay: Band overlay
band_overlay_note: "Print on **acetate or tracing paper**. Lay the cross on the searching space of the one-page map. Turn the sheet over, or upside down, to reach the other sides."
reach_overlay: Search overlay
overlay_for_size: "{name} for Size {size}"
large_overlay_note: "Print on **acetate or tracing paper**. Lay the crosses on your mech’s spaces on the one-page map. Turn the sheet over, or upside down, to match them and to reach the other sides."
reach_is: Within {reach}
spare: Spare
cut_outs: Ruler and tokens
band_ruler: "Ruler"
band_ruler_note: "Cut it out, and glue any strips together by their tabs. Put **0** on the searching mech’s nearest space and lay the ruler along a straight run of spaces."
tokens: Tokens
tokens_note: Cut out on the dashed lines. No token gives anything away.
out_of_reach: "Out of reach"
objective: Objective
search: Search
done: Done

# Triangulate: the players' briefing
search_story: The objective is hidden somewhere on this battlefield, most likely well away from your lines and from the edges. Your sensors can tell how far off it is, but not which way.
decoy_story: The field is littered with signatures, and from here they all look alike. Get close enough to tell the real from the false.
recon_story: Nobody knows the whole story of where the objective is hidden. Reach every site, and put the pieces together.
fact_sitrep: Sitrep
fact_map: Map
fact_duration: Duration
fact_retreat: "House clock†"
variant_search: Triangulate
variant_decoy: Decoy
variant_recon: Recon
map_hexes: "{columns} × {rows} hexes"
map_squares: "{columns} × {rows} squares"
duration_short: Short
duration_medium: Medium
after_round: "{round} rounds"
search_how: How to Search
search_act: "**Search** as a quick action, with no roll.† Name the spaces that you stand in."
search_learn: "If the objective is within your **Sensors**, the GM tells you its **range band**. If not, you get **no signal**.†"
search_solo: Look your space up in the **solo booklet** to get a **range band**, or **no signal** if it is beyond your Sensors.
search_mark: "**Draw** the band on your map, and see where the bands cross. **Near** finds the objective at once."
decoy_how: How to Search
decoy_act: "**Search** as a quick action, with no roll.† Name the spaces that you stand in."
decoy_learn: "The GM tells you the truth about **every marker within {reach}**.†"
decoy_solo: "Look your space up in the **solo booklet** for the truth about **every marker within {reach}**.†"
decoy_mark: "**Cross off** the decoys. Real markers: **{real} of {markers}**. A marker blocks nothing, and cannot be moved.†"
recon_how: How to run down the sites
recon_act: There is no Search. **Move** on to or next to one of the {sites} sites.
recon_learn: "**Interact** with it, as a quick action.† The GM may call for a check; if you fail, try again next turn."
recon_solo: "**Interact** with it, as a quick action with no roll,† and read its entry in the **solo booklet**."
recon_mark: "**Tick it off.** One site alone tells you little; when all {sites} are done, the objective is revealed."
outcomes: Outcomes
search_victory: "**Victory:** a Search gets Near and finds the objective."
decoy_victory: "**Victory:** Searches have revealed every real marker. Working it out by elimination is not enough.†"
recon_victory: "**Victory:** all {sites} sites are done, which reveals the objective."
defeat: "**Defeat:** the PCs Retreat without it, by choice at the end of a round, or when round {round} ends.†"
measuring: Measuring
measuring_note: "Count from the mech’s nearest space, ignoring cover and height.†"
diagonals: "A diagonal counts as 1.†"
sensible: Sensors below 5 count as 5.
likely: The objective most likely lies **{nearest}–{farthest}** spaces from the ADZ.†
no_clock: None
defeat_no_clock: "**Defeat:** at the end of a round, the PCs choose to Retreat without it. There is no clock."
house_note: † A house rule. It is ours, where the published sitrep leaves a gap; change it as you like.
reach_sensors: your Sensors
reach_fixed: "{spaces} spaces (whatever the Sensors)"
reach_capped: "{spaces} spaces, or Sensors if that is less"
reach: A Search reaches
size: Size
size_is: Size {size}
range_bands: Range bands, in spaces
sensors: Sensors
who: Who
any_mech: Any mech
search_log: Search log
site_log: Site log
round: Round
from_space: From space
answer: Answer
markers_reached: Markers revealed
site: Site
space: Space
log_learned: What we learned

# Triangulate: the GM's pages
lancer_short: Made with Foxhunt, a third party work published via the Lancer Third Party License. Lancer is copyright Massif Press.
objective_is: The objective is in {space}
real_is: The real marker is {markers}
real_are: The real markers are {markers}
ground_there: "{ground}."
enemy_knows: "The enemy **knows** where it is, but cannot move it, and keeps from giving it away until the find."
enemy_does_not_know: The enemy **does not know** where it is.
enemy_rolled: "That was rolled."
gm_search_act: "A PC **Searches** as a quick action, with no roll,† and names their spaces."
gm_search_look: "Read the **distance** there on the key map (for a large mech, the lowest), and find it in the PC’s line below."
gm_search_say: "Say the **band** at the head of that column, and never the number. On **Near**, put the objective on the map."
gm_search_example: "*Example:* {who} (Sensors {sensors}) Searches from **{space}**. The key says **{distance}**, so you say *“{band}.”*"
gm_decoy_act: "A PC **Searches** as a quick action, with no roll,† and names their spaces."
gm_decoy_look: "Count, or use the ruler, to find **every marker within {reach}**.†"
gm_decoy_say: Say of each whether it is **real** or a **decoy**, and tick it off below. Give no distances.
gm_decoy_example: "*Example:* {who} Searches from **{space}** and reaches **{markers}**. Real among them: **{real}**."
gm_recon_act: "There is no Search: the PCs must reach all {sites} sites."
gm_recon_look: "A PC on or next to a site can **Interact** with it as a quick action.† Call for a check if the story needs one; a failure may try again next turn."
gm_recon_say: "On a success, describe a fragment of the trail and **tick it off**. When all are ticked, turn over the **reveal card** and put the objective on the map."
a_mech: A mech
round_tracker: Round tracker
round_done: Played
searched_from: Searched from
retreat_round: "{number}, then Retreat†"
enemy: Enemy
site_checklist: Site checklist
site_finds: "What they find there"
markers: Markers
marker: Marker
truth: Truth
real: REAL
decoy: decoy
revealed: Revealed
search_key_note: The large number is the distance to the objective. If it is above the searcher’s Sensors, say **no signal**; otherwise say its band.
decoy_key_note: "The large number is the distance to the nearest **real** marker. Never read it out. A ring with a letter is a decoy."
recon_key_note: The large number is the distance to the objective, for placing enemies. It is never read out.
sensors_are: "**Sensors:** {list}."
legend_reaches_real: "A Search that reaches {reach} finds a real marker from here"
reveal_card: Reveal card
reveal_card_note: "Before the game, cut out the card and fold its lower half behind. Keep “Sealed findings” uppermost until the last site is done."
reveal_outside: Sealed findings
reveal_when: "Turn over only when all of these are done:"

gm_set_up: "**Set up** the numbered enemies from the **GM’s battle map**, and nothing else on it. The PCs deploy in the ADZ, and act first."
gm_battle_map: GM’s battle map
gm_tokens: GM’s tokens
gm_tokens_note: Cut out on the dashed lines, and keep them out of sight until they are needed.
legend_real: Real marker
legend_decoy: Decoy
legend_object: Follow-on object
legend_enemy: Enemy unit
positions_guarding: "Suggested positions, in or behind cover. The guards wait well to one side of the objective, so that they do not point at it."
positions_searching: Suggested positions, in or behind cover. The enemy does not know where the objective is, and hunts the PCs instead.
positions_guarding_decoy: "Suggested positions, in or behind cover. The guards’ markers were picked at random, so that they give nothing away."
positions_searching_decoy: Suggested positions, in or behind cover. The enemy cannot tell the markers apart, and hunts the PCs instead.
enemy_sheet: Enemy sheet
enemy_sheet_note: "Each unit’s number is on its token. Latecomers enter at the **start** of their round, anywhere in their zone, and act in that round. Unless its notes say otherwise, a unit keeps to cover and attacks the nearest PC.† Take any stat that is not here from an NPC of your own."
as_typed: "{text}"
tier: Tier **{tier}**
stat: "**{name}:** {value}"
hp: HP
damage: Damage
down: Down
starts_in: Starts in {place}
arrives_in: "Round {round}: {zone}"
reserves: "{count} more are in reserve, and take the numbers of those that fall."
arrivals: Arrivals
arrival: "**#{numbers}** {name}, {zone}"
see_enemy_sheet: See the **enemy sheet**

# Triangulate: follow-on sitreps
sitrep_seize: Seize
sitrep_fortify: Fortify
sitrep_transport: Transport
duration_long: Long
then_follow_on: "**After a victory,** the fight runs straight on as a **{sitrep}** sitrep: turn to the **Follow-on** page."
follow_on_title: "Follow-on: {sitrep}"
follow_on_begins: "**At the find,** clear away any markers, put out the tokens in the spaces below, and give the players the **follow-on card**. Play runs straight on:† everyone stays where they are, the round goes on, latecomers on the cheat sheet’s tracker still arrive, and any house clock stops."
follow_on_how: How it plays
follow_on_enemy: The enemy
follow_on_rout: The PCs also win once no enemy is left, or still to come.†
follow_on_retreat: "**Retreat** is the PCs’ choice, at the end of any round.† There is no clock."
follow_on_card: Follow-on card
follow_on_card_note: Cut out the card before the game and keep it face down. Hand it over when the objective is found.
follow_on_sheet_note: Keep this face down, and hand it over when the objective is found.
fact_pcs: PCs
fact_points: To win outright
points_for_party: "{points} points ({each} per PC)"
objects_are: "**Objects: {spaces}.**"
object_is: "**The object** is in **{space}**."
extraction_is: "**The Extraction Zone** is {distance} spaces away: **{spaces}**."
haul_is_short: That is as far as this map allows.
extraction_zone: Extraction Zone
extraction_short: EZ
the_object: Object
object_named: Object **{label}**
pc: PC {number}
score: Score
round_of_the_find: "Of the find"
object_at: "{label} in {space}"
your_own_enemies: "Your own units"
round_number: Round number
starts_guarding: "Starts in {place}, guards {marker}"
legend_object_on: "Follow-on object ({label} is on marker {marker})"
gm_set_up_markers: "**Set up** the markers and the numbered enemies from the **GM’s battle map**, and nothing else on it. The PCs deploy in the ADZ, and act first."
search_limits: "A mech may Search once a turn, at any point in its move. The core Search is a separate action. Nothing else finds the objective.†"
ruler_on_squares: "On squares, measure along the rows and along the columns, never on a slant: the greater is the distance."
objects_note: "An object blocks nothing and gives no cover. **Next to** it means in or beside its space, at most one level up or down.†"
score_partial: (partial)
score_victory: (win)
extracted: Extracted
object_is_in: Object’s space
handled_by: Handled by
object_damage: Its damage
scored_defeat_when_short: "**Defeat:** the PCs Retreat with fewer, or all are down."
seize_headline: Found. Now seize it.
seize_goal: There are **{objects} objects** of Size 1. The PCs need **{points} points** between them.
seize_act: "Once a turn, a PC next to an object may **Interact** with it, as a quick action with no roll.† That scores **1 point**."
seize_then: "Each object scores only **once a round**: put a Used token on it until the round ends. Objects cannot be moved or destroyed.†"
seize_victory: "**Victory:** the score reaches **{points}**."
seize_partial: "**Partial victory:** the PCs Retreat with at least **{partial}**."
seize_defeat: "**Defeat:** they Retreat with fewer, or all are down."
seize_enemy: From the find, every enemy knows where the objects are. They cannot score or take points away, so they stand in the way, and attack whoever is next to an object.†
seize_track: Objects that have scored in each round
seize_chit: Used
seize_chit_note: this round
fortify_headline: Found. Now hold it.
fortify_goal: There are **{objects} objects** of Size 1, and the PCs **hold** them all at first. They need **{points} points**.
fortify_act: "Once a turn, an enemy next to an object may take it by **Interacting**, as a quick action with no roll;† put a Lost token on it. A PC takes it back in the same way."
fortify_then: At the **end of each round**, score **1 point** for each object that the PCs hold. Objects cannot be moved or destroyed.†
fortify_victory: "**Victory:** the score reaches **{points}**."
fortify_partial: "**Partial victory:** the PCs Retreat with at least **{partial}**."
fortify_defeat: "**Defeat:** they Retreat with fewer, or all are down."
fortify_enemy: From the find, every enemy knows where the objects are. Each makes for the nearest that the PCs hold, takes it, and then defends it.†
fortify_track: Objects held at the end of each round
fortify_chit: Lost
fortify_chit_note: to enemy
transport_headline: Found. Now get it out.
transport_goal: Get the **object** (Size 1) and every PC to the **Extraction Zone**.
transport_act: "A mech next to the object is **handling** it. Once a round, one mech may **drag** it through a standard move, not a Boost, and set it down beside itself. It stays put while both sides handle it, and climbs a level only by a road or a marked way up.†"
transport_then: A PC in the zone may **leave** as a free action at the end of their turn, and take the object if it is next to them and no enemy is handling it.
transport_victory: "**Victory:** the object and every PC get out."
transport_partial: "**Partial victory:** the object and at least one PC get out."
transport_defeat: "**Defeat:** the object is destroyed, left behind or carried off. It has 20 HP and Evasion 5.†"
transport_enemy: "They want it whole, so they never attack it. From the find, each makes for the object to handle it, or blocks the way to the zone. Left alone with it, they drag it to their deployment zone or an ingress zone, and carry it off if it is still there at the end of the next round.†"
transport_track: The object at the end of each round

# Play with no GM
solo_enemy_guards: At the find, every enemy at once makes a free move towards the objective.†
solo_enemy_hunts: They hunt the PCs until the find.
solo_follow_on: "**At the find,** the solution says where everything goes. Play runs straight on:† everyone stays where they are, latecomers still arrive, and any house clock stops."
after_the_find: After the find
solo_reach_index: Index for reach {sensors}
solo_size_index: "{name}, Size {size}, by its {anchor}"
solo_anchor: Look up your mech’s **{anchor}**.
solo_point: Use this index when your three hexes point that way, and look up the single **{anchor}**.
anchor_corner: top left square
anchor_middle: middle space
anchor_top: top hex
anchor_bottom: bottom hex
anchor_left: left hex
anchor_right: right hex
entry: Entry
code: Code
solo_index: "Index: from your dot to an entry"
solo_entries: Entries {first} to {last}
solo_homing_move: "**Move** as the briefing says, and stop on a dot."
solo_homing_index: "Find your dot’s letter and number in the **index**, and read **that entry and no other**."
solo_homing_passage: "At the start of each turn, read its **passage** and no other."
solo_homing_entry: The entry is your **band** in {unit}, with the roll already made; 0193–0239 means 193 to 239. Draw it. A dot always gives the same band, so move for a fresh one.
solo_homing_find: "If the band **runs backwards**, from a larger number to a much smaller (as in 0812–0305), you have **found the {beacon}**. Open the page “If you find it”. If time runs out, open the last page."
solo_hunt_intro: "This booklet takes the GM’s place. Read the briefing first, and fold each of the last two pages in half without reading it. Look up only what you are sent to."
solo_passages: "Passages"
solo_passage: "Passage"
solo_which_passage: "Which passage to read"
solo_at_place: "The first time that you stop at {dots}, read passage **{number}** before your band."
solo_won: "If you find it"
solo_lost: "If it is lost"
solo_won_help: "Fold this page along the dotted line, and open it when a band runs backwards."
solo_lost_help: "Fold this page along the dotted line, and open it when the hunt is lost."
solo_place_lost: "It lay {place}, and {dot} would have found it."
solo_homing_codes: Bands are in **{unit}**. One that **runs backwards**, from a larger number to a smaller, means **found**.
solo_from: From
solution: Solution
solution_outside: Do not look behind
solution_help: "Fold the lower half back without reading it. When you have found your goal, or time runs out, turn it over and read the lines marked with an arrow."
solo_intro: This booklet takes the GM’s place. Read the briefing first, and fold the last page in half without reading it. Look up only the entries that you are sent to.
solo_search_index: "When you Search, find your space in the **index for your mech**. It gives an entry number."
solo_search_entry: Read **that entry**. Its code is your answer, as in the table below.
solo_search_find: On code **1**, Near, you have found the objective. Open the solution and put it on the map.
solo_decoy_index: "When you Search, find your space in the **index for your mech**. It gives an entry number."
solo_decoy_entry: "List the markers within {reach}, counting carefully, in **alphabetical order**. Each number in the entry is a place on that list, and the marker there is **real**; the rest are decoys. With B, D and F listed, **02** means that D is real, and **05** that all three are decoys."
solo_decoy_find: "When you have revealed all that is real, open the solution."
solo_recon_index: When you have Interacted with a site, read its **entry** from the table below.
solo_recon_entry: Write down the entry’s two numbers. They mean nothing until you have them all.
solo_recon_find: Add up each column and keep the **last two digits**. The first total is the objective’s column, and the second its row.
solo_recon_entries: Each entry has two numbers. Write both beside your site.
solo_enemy: The enemy
solo_enemy_note: "Units start, or arrive at the start of a round, anywhere in the zone that their line names. Each moves to cover in range of the nearest PC, and attacks.†"
solo_log: Entries read
solo_space_index: "For **{who}**. Find your space’s column and row, then read that entry and no other."
solo_sensors_index: Index for Sensors {sensors}
solo_codes: "**Codes:** {codes}."
solo_decoy_codes: Each number is a place in your alphabetical list of markers reached. If your list has that place, that marker is **real**.
first_number: First number
second_number: Second number
column_numbers: "Columns by number: {letters}."

# Pack books
gm_book: GM’s book
player_book: Players’ book
by_author: by {author}
licence: "Licence: {licence}"
introduction: Introduction
contents: Contents
opening_of: To open {title}
scenario: Scenario
page: Page
then: Afterwards
turn_to: "Turn to page {page}: {title}"
the_end: The end
if_found: "If they find it"
if_lost: "If it is lost"
homing_found: "The {signal} is so loud now that you take the headphones off, and can still hear it. Then somebody shouts, and points. There it is, exactly where your pencil said that it would be, with one small lamp still blinking."
homing_lost: "The {signal} stumbles, comes back once, and stops. You keep searching long after there is any point, turning the dial from end to end. There is only static, and the long way home."
homing_beaten: "The {signal} cuts off in the middle of a note. Then a voice that you have come to know says that {rival} can take it from here, thank you, and that you may as well go home. They do not even sound pleased."
homing_false: "This close, the {signal} is too clean, and it repeats to the second. It is a recording. Somebody wanted you here, and not somewhere else."
rival_seen: "Word comes of {rival}: last seen at {dot}{near}."
rival_near: ", near {town}"
rival_close: "They will have it by the end of this turn."
rival_won: "You are too late, for {rival} got there first. Open the last page."
this_turns: "This turn’s"
next_turns: "Next turn’s"
beacon_has_moved: "The {beacon} has moved."
beacons_may_have_moved: "The {signal}s may have moved."
effect_short_move: "{when} move is **short**: {short} ({short_dots} dots)."
effect_long_move: "{when} move may be **long**: {long} ({long_dots} dots)."
effect_no_reading: "You get **no reading** this turn, though you can still find it."
effect_extra_roll: "Take an **extra roll** for this turn’s reading, and keep the best."
effect_truth: "You will be told whether this turn’s band is **good or bad**."
effect_bearing: "From the dot where you stop, you learn **which way** the {signal} comes from: the nearest of the eight points of the compass."
effect_true_range: "In place of this turn’s roll, you learn the **true range**, to within a twentieth."
gm_effect_truth: "*[GM: a bold band is good.]*"
gm_effect_bearing: "*[GM: look from their dot to the star on the key. The top is north.]*"
gm_effect_true_range: "*[GM: it is in the last column of their row.]*"
what_to_print: What to print
what: What
where: Where
copies: Copies
tables_from: "Tables: page {page}."
in_gm_book: This book, {pages}
in_player_book: Players’ book, {pages}
one_page: page {first}
pages: pages {first}–{last}
print_advice: Print on one side and at **100%**, never “fit to page”. The players’ book shows no hiding place, but hand it out one scenario at a time. Keep this book to yourself.

# Playtest
playtest_intro: "**{games} simulated games** for each party, over {hidings} hidings. The parties know only what players would, and read the same answers that you print. Nobody hinders them."
party: Party
party_trusting: Trusts every band
party_careful: Allows for bad readings
party_racing: Racing (Boosts and Searches)
party_fighting: Fighting (Boosts or Searches)
in_time: Found in time
median: Median
ninetieth: 9 games in 10
chart_turns: Time to find
chart_odds: Odds by distance
axis_turns: Turns
axis_rounds: Rounds
axis_games: "% of games"
axis_true: "% true readings"
axis_distance: Distance ({unit})
axis_spaces: Distance (spaces)
axis_heard: "% of the party with a signal"
skill: Skill {skill}
limit: Time limit
searches_made: "Searches or Interactions that told the party something new: a median of {count}."
verdict_fine: "**Well paced.** The clock matters, and a careful party usually beats it."
verdict_untimed: "**No clock.** The figures show how long the search lasts."
verdict_short: "**Too short.** Set **{setting}: {value}**; in {games} fresh simulated games, a careful party then made it {chance} of the time."
verdict_long: "**Too long:** the clock never bites. Set **{setting}: {value}**; in {games} fresh simulated games, a careful party then made it {chance} of the time."
verdict_hopeless: "**Too hard** for any time limit. Let the party move further, or give it a smaller map."
replay: One simulated game
replay_homing: "The careful party’s route in this deal. Each number is a reading, and each star a {beacon}."
played_with: "**Played with:** {rules}."
played_moving: "a moving {beacon}"
played_signals: "several {signal}s, one at a time"
played_rival: "the rival, whose arrival ends the game"
played_events: "every event that the party met, with no detours"
played_jobs: "jobs, at the usual skill"
played_linger: "lingering, whenever the best guess was close but unsure"
replay_triangulate: The party’s routes in this deal. Each number is a round in which a mech acted there, and the star is the objective.
