# An affair is what a campaign is about, and each of ours has a file in this folder. Lists of one name are joined, and an
# entry starts with the name of its affair's three things, as in {?silver bells}. This file has what will do for an affair
# of the user's, {?own affair}, and what all affairs share.
#
# The cast are {@ruler}, {@keeper}, {@host}, {@elder}, {@child}, {@agent}, {@witness} and {@traitor}.
#
# These tables are only in the other files:
# affairs: a title // the three things // what is going on // what all three can do // the last day's event // two omens.
# set pieces, for one thing in a rolled dungeon, as in {?the warm egg}: what it has done there // its room // other rooms.
# traces, for bare hexes: the name // the words // a lead // what happens on {@day} // its effect on the ending.
# affair tales, affair doings and affair ties: as `tales`, `doings` and `ties`. A tale's last part is its effect on the ending.

# Each of the three: its name // what it does by itself, which follows the name // how it came to its dungeon.
tokens:
  - "{?own affair}the one marked with {a} {emblem} // has no power by itself // {@traitor} sold it to {a} {trade}, who was robbed of it."

# The role // the want // the words at home, after the name // the truth // the unmasking // the traitor's move.
traitors:
  - "{?own affair}{calling} // the worst to happen // offers to keep any of the {@tokens} safe; {@traitor.he} is the traitor. // {@traitor} sold the {@tokens}, and dreads their return. // Any two of the three proofs will convince the neighbours; until then, {@traitor.he} hides whatever is left in {@traitor.his} care in room 4, and says that it was stolen. Once accused, {@traitor.he} tells the old lore."

# {@there} is home.
traitor rumours:
  - "{?own affair}It was somebody in {@there} who sold the {@tokens}."

# Home's name, if the map has none // what is seen.
home sights:
  - "{?own affair}{byname} End // The houses stand round one [grassy|wide|quiet] square, where people gather to hear the news."

# The ruler's want // the trouble.
home troubles:
  - "{?own affair}the {@tokens} found // {@keeper} warns everyone that time runs out on {@last day}; {@person.first} pays {@offer} for each of the {@tokens}."

# Every entry that fits is printed, in order: the heading // the words.
home notes:
  - "{?own affair}The first morning // A crowd has cornered {@keeper}, who kept the {@tokens}, and somebody has brought a rope. {@traitor} is shouting the loudest. The crowd will wait if anyone swears to fetch the three back by {@last day}."

# Likewise: one of the cast // the role // the want // the words.
neighbours:
  - "{?own affair}{@ruler} // {@ruler.title} // the {@tokens} found // {@ruler.first} sleeps in {@ruler.his} clothes, and pays promptly. “Tell me the bad news first.” {@ruler.he} lends the party a mule, and trusts {@traitor.first} entirely."
  - "{?own affair}{@keeper} // keeper of the {@tokens} // to be forgiven // {@keeper.first} blames {@keeper.him}self for the loss. “I locked that door. I know I did.” {@keeper.he} has not thought to look at the book in the strongroom."
  - "{?own affair}{@host} // innkeeper // a full house // {@host.first} gives credit to anyone who is searching. “Pay me if there is still an inn.” {@host.he} has noticed that {@witness.first} hides whenever {@traitor.first} comes in."

# Every entry that fits is a room: its number // its name // its words // its squares, shape and floor // its things // its
# doors. A table `home ground` names the terrain round them, where that is not the hex's own.
home rooms:
  - "{?own affair}1 // Hall // This is where the {@tokens} belong, and where they must be used. // F2..M7 stone // I2..J2 altar, G4 pillar, L4 pillar, G6 pillar, L6 pillar // I7 south double, G2 north window, L2 north window"
  - "{?own affair}2 // Strongroom // {@proof} the lock is unharmed, and a book shows that only {@traitor} has borrowed the key. // N3..Q7 stone // Q3 chest, Q5 desk // M5 east door"
  - "{?own affair}3 // The traitor’s kitchen // {@traitor.first} is eager for news of the search. // B14..E17 wood // B15..B16 hearth, D16 table, C17 shelves // D14 north door"
  - "{?own affair}4 // Bedroom // The door is locked. {@proof} under the bed are 120 gp and three receipts. // F14..H17 wood // H14..H15 bed, H17 chest, F14 desk // E16 east locked"
  - "{?own affair}5 // The inn // {@witness}, the pot scrubber, talks for 10 gp. {@proof} {@witness.he} saw {@traitor} meet the buyers. // K14..Q18 wood // N17..P17 bar, N18..P18 cask, K16..K17 hearth, L15 table, O14 table, Q15 stairs // M14 north door, Q17 east window"
  - "{?own affair}6 // The square // By day there are always 2d6 idlers here, who see who goes in at any door, and repeat it. After dark there is nobody. // B8..Q13 cobbles // I10..J11 well, D9..E9 market stall, N12..O12 cart // B10..B11 west none, Q10..Q11 east none"

# Who attack at the end and, after “and”, their master.
last foes:
  - "{?own affair}bandit"

# The scene // the old lore // with fewer than three // afterwards.
endings:
  - "{?own affair}Putting the three to use takes six rounds, with one person to hold each. {@who}, hired by {@traitor}, attack in the first round, and try to carry one off. // The hirelings have not been paid, and leave if they are offered 20 gp each. // Each one that is brought home puts off the disaster by a week. // The party is given a house and 500 gp a year, and every faction sends to ask a favour."

# Every entry that fits is printed after the scene: the heading // the words.
ending notes:
  - "{?own affair}The neighbours // If {@traitor.first} has been unmasked, they bar the doors, and the attackers lose two rounds in breaking in."

# For the players: the title // each paragraph.
handouts:
  - "{?own affair}Reward // The {@tokens} are gone from {@home}, and must be back by {@last day}. I will pay {@offer} for each. // {@ruler.title} {@ruler}"

# True clues, which any table may use after “that”.
hints:
  - "{?own affair}{@traitor} has been [spending freely|seen with strangers]"
  - "{?own affair}the strongroom at {@home} was [never forced|opened with a key]"
  - "{?own affair}a servant at {@inn} [knows|saw] who sold the {@tokens}"
  - "{?own affair}{@traitor} keeps a bedroom locked by day"

# In the other settlements: the role // the want // the words after the name.
affair wants:
  - "{calling} // an escort out of the country // has heard what is coming on {@last day}, and pays {@fee} for an escort to the map’s edge, with [an old aunt|two nephews|a stubborn father]."
  - "pedlar // a partner in a fraud, in secret // sells crude copies of {@token} at {@price} each, and pays {@fee} for a good look at the real one."
  - "{calling} // a share in the glory // will [cook|carry baggage|keep watch] unpaid for any party that seeks the {@tokens}, but reports to {@faction}."
  - "gambler // a wager won, in secret // has bet [the house|a dowry|a herd] that the {@tokens} will not be brought home by {@last day}, and pays {@reward} to anyone who delays the seekers."
  - "ballad maker // a true tale // pays {@fee} for a first-hand account of any of the {@tokens}, and then [sings|sells|tells] the story to every faction."

# Added to a lair.
stirrings:
  - "{?talks}{@chief.first} [knows|has overheard|has guessed] where {@token} lies, and will tell for [{@price}|a keg of {drink}]."
  - "{?band}An envoy of {@faction} is here, urging {@chief.first} to [report|delay] any seekers of the {@tokens}."
  - "{?beast}{?rough}A [scout|courier|spy] of {@faction} [died|lies dead] here, [carrying|with] [that faction’s password|a badge and orders]."

# Where one of the three lies: the words in the key // those in the room of the dungeon's chief, if it has no set piece.
holdings:
  - "{?room}{@chief.first} keeps {@token} in room {@room}. // {@token} {@power}. It hangs from the roof in a padlocked cage, whose winch squeals. {@chief.first} has not learnt to use it, and would trade the key only for [the defeat of {@rival}|{!rival}a better treasure]."
  - "{?room}{@chief.first} has {@token} in room {@room}. // {@token} {@power}. It is in one of three closed caskets, and the other two hold scorpions (1d4 damage). {@chief.first} is afraid to use it, and lets any visitor who pays 100 gp open one casket and keep what is in it; the scorpions can be heard by anyone who asks for silence."
  - "{?room}{@token} is in room {@room}. // {@token} {@power}. It lies on a heap of offerings, too holy to use, and its keepers must check morale if it is seized. {@chief.first} will not sell it, but would stake it on a single combat, to first blood."
  - "{?room}Room {@room} holds {@token}. // {@token} {@power}. It is rolled in a blanket on which {@chief.first} sits, and tied to a string of cowbells. {@chief.he} does not know its power, and would swap it for any magic thing that is shown off well."
  - "{?room}The prize is {@token}, in room {@room}. // {@token} {@power}. It lies at the bottom of a tub of leeches (1d4 damage to a bare arm). It gives {@chief.first} nightmares, and {@chief.he} would hand it to anyone who poses as an exorcist and puts on a good rite."
  - "{!room}One of the {@tokens}, {@token}, lies {hiding place}."
