# What `genre: space` changes. A theme's own phrases come first.
word_beacon: transponder
word_listen: scan
word_station: relay
homing_story: Somewhere below, a {beacon} is still answering. With the array half dead, your sensors give a range but no bearing. Find it before its cells run down.
homing_found: The range counter runs down to nothing, and the floodlights catch a glint of scorched metal. One green lamp is still blinking. As you cut the drive, something inside starts knocking on the hull.
homing_lost: "The {signal} sends half of one last packet, and then there is only the hiss of the star. You fly the pattern twice more, for the log. Far below, the weather is already filling in the marks."
homing_beaten: "The {signal} changes to a salvage claim, properly filed, in the name of {rival}. A drive flare climbs from the horizon and does not slow down. They have left you the scorch mark."
homing_false: "This close, you can read its serial number, and it is all zeros. It is a throwaway repeater. Somebody wanted you here, and not somewhere else."
flight_log: Sensor log
rival_name: the rival ship
job_tuner: Engineer
job_tuner_does: boost the array
job_analyst_does: run the numbers
