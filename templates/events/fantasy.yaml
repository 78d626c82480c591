# Events for `genre: fantasy`, by effect. They suit land, sea or air. {place} is where the party has stopped.
by_turn:
  none:
    - A white crow keeps pace with you all day. At dusk it says one of your names, and leaves.
    - All of you dream of the same door. Only one of you remembers opening it.
    - A pedlar passes, going the other way as fast as he can. He will not say why.
  short-move:
    - A fog comes down that smells of cold iron. Three times you pass the same crooked marker.
    - A toll-keeper bars the way, with a charter from a king whom nobody has heard of. It seems to be in order.
    - Something large is hunting ahead of you. You go softly, and the long way round.
    - One of you wakes with a fever, and talks all morning in a language that died with its empire.
  long-move:
    - You untie the knot that the wind-seller warned you about. It was worth every penny.
    - You stumble on one of the old straight ways, where the miles are shorter than they are outside.
    - The Wild Hunt goes by in the night, and you are swept along in its wake.
  no-reading:
    - The moon goes red, and every charm that you carry hangs as dead as a pebble.
    - You reach out for the call, and something else reaches back. You dare not try again today.
    - A thousand starlings settle around you, and each one mimics the call perfectly.
  extra-roll:
    - The night is so still that you can hear the stars turning.
    - A hermit shares your fire, watches you work, and moves your left hand a little.
    - Two lines of power cross here. Your hair lifts, and the call rings like a struck bowl.
  truth:
    - You free a hare from a snare. It owes you one honest answer, and would like to be done with it.
    - Today is the feast of the god of oaths, when no omen can lie without blushing.
    - The last of your grandmother's candles burns blue at a falsehood. There is an inch of it left.
  bearing:
    - At sunrise your shadows all point the wrong way, and they all agree.
    - A drowned man's ghost asks you for a coin. In return he lifts one dripping arm, and points.
    - Every moth for miles is flying in the same direction.
  true-range:
    - A surveyor’s ghost paces beside you for a while, counting under his breath. At cockcrow he tells you the total.
    - You cast a knotted cord on the ground, and for once it pulls itself straight.
at_places:
  long-move:
    - A witch in {place} sells you a jar with a west wind in it. She wants the jar back.
    - A smith in {place} owes a debt to somebody who looks very like you, and insists on paying it in speed.
    - The guild of guides at {place} knows a way that is on no map. You must go blindfold for part of it.
  extra-roll:
    - There is a well at {place} that repeats whatever it hears, but more clearly.
    - The astrologer of {place} lends you her tower. Mind the ninth step, and do not feed the mirror.
  truth:
    - The oracle of {place} is six years old, and very bored. She will answer one question for a honey cake.
    - A stone head over the gate of {place} cannot abide a wrong number, and always says so.
  bearing:
    - The temple bell at {place} has begun to hang at a slant, like a dog on a lead.
    - In {place}, the sleepwalkers have all been found at the same wall, still walking.
  true-range:
    - The milestone at the heart of {place} always shows the distance to what you most want. Most people avoid it.
    - The spiders of {place} have spun a single thread across the market square. An old woman plucks it, and names the distance.
    - The ravens of {place} have been there and back. They drive a hard bargain, but they do not round their figures.
