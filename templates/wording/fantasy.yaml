# What `genre: fantasy` changes. A theme's own phrases come first.
word_beacon: relic
word_signal: call
word_listen: scry
word_station: watchtower
homing_story: Somewhere in these lands a {beacon} is calling. Your art can tell how far off it lies, but not which way. Find it before it falls silent.
homing_found: The {signal} swells until your teeth ache, and then, between one step and the next, it stops. There it lies, smaller than you had imagined, and warm. It has been waiting a long time, and it is glad that it was you.
homing_lost: "The {signal} falters like a candle in a draught, steadies, and goes out. You search until the light fails, but the land has closed over its secret. Somebody will find it, some day. You hope that they are kind."
homing_beaten: "The {signal} rises to a shout of welcome, and it is not for you. Far off, a light goes up like a second dawn. It is {rival} that the songs will be about, and you will have to listen to them."
homing_false: "This close, the {signal} has no warmth in it, and says the same thing over and over. It is a glamour. Somebody has gone to great trouble to waste your time."
operator: A seer
flight_log: Journey log
rival_name: the rival seekers
job_pilot: Pathfinder
job_pilot_does: find a faster way
job_tuner: Acolyte
job_tuner_does: steady the rite
job_analyst: Sage
job_analyst_does: weigh the omens
