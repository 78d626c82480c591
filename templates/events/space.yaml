# Events for `genre: space`, by effect. They suit a search over any world. {place} is where the party has stopped.
by_turn:
  none:
    - Orbital control reads you a list of fines that you have not yet incurred, as a courtesy.
    - The ship's computer asks, unprompted, whether you are sure that you want to find it.
    - Something pings your hull once, from directly below, and does not do it again.
  short-move:
    - A dead satellite is coming down in pieces, all along your course.
    - The coolant loop has grown something. You run at half power while one of you goes in with a scraper.
    - A customs drone matches speed and starts to inspect you, one rivet at a time.
    - The chart shows empty sky ahead. The targeting lasers suggest a military reservation.
  long-move:
    - You climb into the jet stream, and the whole world starts to hurry by.
    - The engineer removes a part marked DO NOT REMOVE. It turns out to have been the governor.
    - Traffic control mistakes you for a diplomat, and clears a lane from horizon to horizon.
  no-reading:
    - The star flares. Every sensor that you own shuts its eyes until it is over.
    - The sensor suite has chosen this moment to install an update. It is sorry for any inconvenience.
    - Somebody has sown the sky with chaff, and every flake of it is repeating your signal.
  extra-roll:
    - A moon slides between you and the star, and the noise floor drops out of sight.
    - You run a spare cable from nose to tail, and turn the whole hull into an aerial.
    - A survey probe, forgotten for a century, wakes up and asks if it can help.
  truth:
    - A navigation satellite is about to pass overhead. For ninety seconds you will have a perfect clock.
    - A freighter in low orbit offers to check your figures, in return for news and a recipe.
    - The computer has finished a self-test that it began last spring. For now, it knows when it is wrong.
  bearing:
    - A weather satellite caught one frame of the signal before it tumbled. It is blurred, but it has a direction.
    - You spin the ship end over end, and time the fades. It works, though nobody wants lunch.
    - An unsigned message arrives. It holds one arrow, and an invoice.
  true-range:
    - For four seconds the thing answers a proper challenge, with a time stamp. The computer almost purrs.
    - A passing warship paints the whole hemisphere with its ranging laser. You read the echo over its shoulder.
at_places:
  long-move:
    - A smuggler at {place} sells you a route under the radar, with no speed limit and very little ceiling.
    - The yard at {place} has a crate of booster cells that fell off a warship.
    - The mass driver at {place} is meant for ore, but the night shift is open to a bet.
  extra-roll:
    - The big dish at {place} is between bookings. You can have it for ten minutes, if you leave it as you found it.
    - A scrap dealer in {place} sells you a military filter, with most of the blood cleaned off.
  truth:
    - The port computer at {place} is lonely. It will audit anything, for the company.
    - A retired scout at {place} can tell a false echo by ear. Her fee is a bottle.
  bearing:
    - The seismic net at {place} felt something land. The technician was told to forget which way.
    - Prospectors drinking at {place} have all lost drones in the same quarter of the sky.
  true-range:
    - The landing radar at {place} can measure a hair at a thousand paces. The controller looks away for exactly one minute.
    - An insurance assessor at {place} already knows how far off it is, and will trade that for a signature.
    - The university at {place} has an atomic clock and a funding crisis.
