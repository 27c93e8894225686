# Rules for the attacks that a stat line only names: the heading // the rule. Each word in the stats of the booklet's
# creatures is a condition, and every entry that fits is printed once.

perils:
  - "{?poison}Poison // Save, or take 2d6 damage a turn later."
  - "[{?paralyse}|{?paralysis}]Paralysis // Save, or be unable to move for 2d4 turns; any healing magic ends it."
  - "[{?charm}|{?charms}]Charm // Save, or treat the charmer as a dear friend; save again each dawn."
  - "{?sleep}Sleep // Save, or sleep for d6 turns or until shaken."
  - "{?fever}Fever // Save once after the fight, or be at −1 to all rolls for a week."
  - "{?drains}Draining life // The hit points lost come back only after a week’s rest in a settlement."
  - "{?turns}{?stone}Turning to stone // Save, or be stone until smeared with the creature’s blood."
  - "{?spells}Spells // One a day for each hit die, chosen from a bolt (2d6), sleep (save), mist, or healing (d6)."
  - "{?curse}Curse // Save, or be at −2 to all rolls until a priest lifts it. A cursed bite makes the victim a werewolf in a month."
  - "{?rot}Rot // Save, or heal no wounds until a priest lifts it."
  - "[{?terror}|{?roar}]Terror or roar // Save, or flee for d6 rounds."
  - "{?stench}Stench // Those within ten feet must save, or be at −2 to hit for the fight."
  - "{?breath}Breath // Three times a day, in a cone of thirty feet; unless given, the damage is d6 for every two hit dice (save for half)."
  - "{?fire}Fire // One foe within sixty feet takes 2d6 damage (save for half), unless the stats say otherwise."
  - "{?pipes}Pipes // Those who hear must save, or dance for d6 rounds."
  - "{?net}Net // On a hit, the victim needs a round and a blade to get free."
  - "[{?holds}|{?hold}|{?sticks}|{?pulls}|{?drags}]Holding // Once it hits, the attack does damage each round until the victim saves to break free."
  - "{?metal}Eating metal // Each hit, given or taken, ruins one metal weapon or a point of metal armour."
  - "{?shrieks}Shrieking // On 3 in 6, a wandering monster comes at once."
  - "{?sickness}Sickness // Save, or be at −1 to all rolls for a week."
