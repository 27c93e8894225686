tokens:
  - "{?own affair}the one marked with {a} {emblem} // has no power by itself // {@traitor} sold it to {a} {trade}, who was robbed of it."

traitors:
  - "{?own affair}{calling} // the worst to happen // offers to keep any of the {@tokens} safe; {@traitor.he} is the traitor. // {@traitor} sold the {@tokens}, and dreads their return. // Any two of the three proofs will convince the neighbours; until then, {@traitor.he} hides whatever is left in {@traitor.his} care in room 4, and says that it was stolen. Once accused, {@traitor.he} tells the old lore."

traitor rumours:
  - "{?own affair}It was somebody in {@there} who sold the {@tokens}."

home troubles:
  - "{?own affair}the {@tokens} found // {@keeper} warns everyone that time runs out on {@last day}; {@person.first} pays {@offer} for each of the {@tokens}."

home rooms:
  - "{?own affair}1 // Hall // This is where the {@tokens} belong, and where they must be used. // F2..M7 // stone // I2..J2 altar, G4 pillar, L4 pillar, G6 pillar, L6 pillar // I7 south double"
  - "{?own affair}2 // Strongroom // {@proof} the lock is unharmed, and a book shows that only {@traitor} has borrowed the key. // N3..Q6 // stone // Q3 chest, Q5 desk // M5 east door"
  - "{?own affair}3 // The traitor’s kitchen // {@traitor.first} is eager for news of the search. // {front room}"
  - "{?own affair}4 // Bedroom // The door is locked. {@proof} under the bed are 120 gp and three receipts. // {back room}"
  - "{?own affair}5 // The inn // {@witness}, the pot scrubber, talks for 10 gp. {@proof} {@witness.he} saw {@traitor} meet the buyers. // {inn room}"
  - "6 // The square // By day there are always 2d6 idlers here, who see who goes in at any door, and repeat it. After dark there is nobody. // J9"

last foes:
  - "{?own affair}bandit"

endings:
  - "{?own affair}Putting the three to use takes six rounds, with one person to hold each. {@who}, hired by {@traitor}, attack in the first round, and try to carry one off. // The hirelings have not been paid, and leave if they are offered 20 gp each. // Each one that is brought home puts off the disaster by a week. // The party is given a house and 500 gp a year, and every faction sends to ask a favour."

affair wants:
  - "{calling} // an escort out of the country // has heard what is coming on {@last day}, and pays {@fee} for an escort to the map’s edge, with [an old aunt|two nephews|a stubborn father]."
  - "pedlar // a partner in a fraud, in secret // sells crude copies of {@token} at {@price} each, and pays {@fee} for a good look at the real one."
  - "{calling} // a share in the glory // will [cook|carry|keep watch] unpaid for any party that seeks the {@tokens}, but reports to {@faction}."
  - "gambler // a wager won, in secret // has bet [the house|a dowry|a herd] that the {@tokens} will not be brought home by {@last day}, and pays {@reward} to anyone who delays their seekers."
  - "ballad maker // a true tale // pays {@fee} for a first-hand account of any of the {@tokens}, and then [sings|sells|tells] it to every faction."

stirrings:
  - "{?talks}{@chief.first} [knows|has overheard|has guessed] where {@token} lies, and will tell for [{@fee}|a keg of {drink}]."
  - "{?band}An envoy of {@faction} is here, offering {@chief.first} {@fee} to [report|delay] any seekers of the {@tokens}."
  - "{?beast}{?rough}A [scout|courier|spy] of {@faction} [died|lies dead] here, [carrying|with] [that faction’s password|a badge and orders]."

# Where one of them lies: the words in the key // those in the room of the dungeon's chief.
holdings:
  - "{?room}{@chief.first} keeps {@token} in room {@room}. // {@token} {@power}. It hangs from the roof in a padlocked cage, whose winch squeals. {@chief.first} has not learnt to use it, and would trade the key only for [the defeat of {@rival}|{!rival}a better treasure]."
  - "{?room}{@chief.first} has {@token} in room {@room}. // {@token} {@power}. It is in one of three closed caskets, and the other two hold scorpions (1d4 damage). {@chief.first} is afraid to use it, and lets any visitor who pays 100 gp open one casket and keep what is in it; the scorpions can be heard by anyone who asks for silence."
  - "{?room}{@token} is in room {@room}. // {@token} {@power}. It lies on a heap of offerings, too holy to use, and its keepers must check morale if it is seized. {@chief.first} will not sell it, but would stake it on a single combat, to first blood."
  - "{?room}Room {@room} holds {@token}. // {@token} {@power}. It is rolled in a blanket on which {@chief.first} sits, and tied to a string of cowbells. {@chief.he} does not know its power, and would swap it for any magic thing that is shown off well."
  - "{?room}The prize is {@token}, in room {@room}. // {@token} {@power}. It lies at the bottom of a tub of leeches (1d4 damage to a bare arm). It gives {@chief.first} nightmares, and {@chief.he} would hand it to anyone who poses as an exorcist and puts on a good rite."
  - "{!room}One of the {@tokens}, {@token}, lies {hiding place}."

front room:
  - "B11..E14 // wood // B12..B13 hearth, D13 table, C14 shelves // D11 north door"

back room:
  - "F11..H14 // wood // H11..H12 bed, H14 chest, F11 desk // E13 east locked"

inn room:
  - "K11..Q15 // wood // N14..P14 bar, N15..P15 cask, K13..K14 hearth, L12 table, O11 table, Q12 table // M11 north door"

home sights:
  - "{?own affair}{byname} End // The houses stand round one square."

neighbours:
  - "{?own affair}{@host} // innkeeper // trade // Hears everything."

home notes:
  - "{?own affair}The first morning // All is well."

ending notes:
  - "{?own affair}The crowd // It watches."

handouts:
  - "{?own affair}Reward // {@offer} is offered for each of the {@tokens}."

set pieces:
  - "{?own affair}{?never}a // b"

affair tales:
  - "{?never}a"

hints:
  - "{?own affair}{@traitor} has been spending freely"
