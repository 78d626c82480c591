# Events for `genre: modern`, by effect. They suit land or sea, and any vehicle. {place} is where the party has stopped.
by_turn:
  none:
    - Between bursts of static you catch a few bars of dance music, from a station that closed years ago.
    - Your own people call to ask how it is going. Somebody important is standing behind them.
    - For a moment there seems to be a voice under the signal, counting.
  short-move:
    - A wall of black weather lies across your course. You feel your way along its edge, looking for a gap.
    - The oil pressure sags, recovers, and sags again. Until somebody finds the leak, you nurse the engine.
    - An official voice demands your registration, your business and your patience, in that order.
    - A cheap flare goes up, far off your course. It is only a stranded family, but you cannot leave them.
  long-move:
    - The wind swings round behind you and stays there. For once, everything is going your way.
    - Someone who knows these parts comes on the air, hears where you are bound, and talks you through a short cut.
    - You throw out everything that is not bolted down, and one or two things that were. The engine sings.
  no-reading:
    - Lightning walks along the horizon, and the headphones fill with a sound like frying.
    - The receiver gives a small pop and a smell of burnt varnish. You have a spare fuse, somewhere.
    - Somebody is sweeping the band with a jammer. It is crude, it is strong, and it is meant for you.
  extra-roll:
    - The static falls away, as if the whole sky were holding its breath.
    - You find a cracked lead behind the aerial, and bind it with tape. The needle steadies at once.
    - The signal doubles in strength for a minute. Has somebody out there just hit it with a spanner?
  truth:
    - A retired radio officer has been listening in, with a better set than yours. She offers to check your figures.
    - A weather station is about to send its time signal, which is just what you need to test the receiver.
    - Tucked into the lid of the set is the maker's calibration card. Nobody has ever read it.
  bearing:
    - A schoolboy with a home-made loop aerial breaks in, breathless. He cannot tell how far it is, but he knows which way.
    - The dead direction finder twitches once, points, and dies for good.
    - A passing airliner has heard the signal too. Its captain can spare you one sentence.
  true-range:
    - A survey ship with a room full of instruments has heard it too. It is not allowed to help, it says, and reads you one number.
    - The signal bounces once off a layer of cold air, and comes to you twice. The gap between the two is as good as a tape measure.
at_places:
  long-move:
    - The mayor of {place} wants a photograph with the rescuers. In return, every barrier ahead of you is lifted.
    - At {place}, a mechanic looks at your engine, says nothing for some time, and then makes it twice as good.
    - The fuel depot at {place} has a drum of the good stuff, and a manager who asks no questions.
  extra-roll:
    - The radio club at {place} has a mast as tall as a church. You may plug in, if you will sign the visitors' book.
    - A pawnshop in {place} has an army amplifier in its window. The owner will lend it for the story.
  truth:
    - An engineer at {place} has been logging your signal all night, out of spite. She will compare notes.
    - The college at {place} has a test bench, and a student who is glad of any excuse to leave a lecture.
  bearing:
    - In {place}, everybody's television has had the same fault since last night. It is worst in the rooms that face one way.
    - A night watchman at {place} saw something go over, low and burning. He points with his sandwich.
  true-range:
    - The observatory at {place} times the signal against its own clock, and writes the answer on the back of your hand.
    - At {place}, an army signals unit is on exercise, and bored. They make a contest of it.
    - A surveyor at {place} has the only proper ranging set in the district. She will not lend it, but she will come out and use it.
