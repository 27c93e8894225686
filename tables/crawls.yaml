# The tables that both solo crawls use. A job replaces any of them by name, with `tables:`.

moods:
  1: Hostile. They attack, unless you flee or buy them off with d6 coins or a day’s food.
  2: Grasping. They follow you until dark. Pass a test, or people take d6 coins, and beasts a day’s food.
  3: Wary. They keep their distance, and so had you better.
  4: Busy. They have troubles of their own, and hardly look up.
  5: Curious. People will sell you food. Beasts come close, then lose interest.
  6: Friendly. People share a day’s food with you, and beasts lead you to one.

finds:
  dice: d12
  1: A purse of 2d6 coins, stamped with a queen nobody remembers.
  2: A crock of honey, still sealed. It is d3 days’ food.
  3: Fifty feet of good rope, cut cleanly at one end.
  4: A pot of green salve that mends one hurt.
  5: A silver spoon, bent double, worth d6 coins.
  6: A hatchet with a new handle and a very old head.
  7: An undelivered letter, for which the next settlement pays 2d6 coins.
  8: A pair of boots that fit. Ignore the next day that you would lose.
  9: A horn lantern and three candles.
  10: A lump of amber with a key inside it, worth 3d6 coins.
  11: A holed stone on a thong. Take your next failed test again.
  12: A gold ring, engraved “Come home”, worth 5d6 coins.
