affairs:
  - "The Hunt Returns // black horns // Every sixty years a dead king hunts this country, and people are the game. Three black horns, kept at {@here}, can call off the hunt, but their case was found empty [last month|at the yearly dusting]. The sixty years are up, and hoofprints have appeared on the roofs. // Blown together before the dead king, the horns end the hunt for good, or set it on any quarry that the blowers name. // The hunt rides: each night for a week it takes d6 people, starting in {@here}. // Hounds are heard over {@here}, and no hireling there will go out after dark. // The hunt’s outriders take one person from {@here}, and leave a spur on the pillow."

tokens:
  - "{?black horns}the rousing horn // wakes every sleeper within a mile, and brings a wandering monster // {@traitor} gave it to a drunken carter, who tried it within earshot of this place."
  - "{?black horns}the chasing horn // doubles the party’s pace for an hour, once a day // {@traitor} sold it to a smuggler, who was fast, but not fast enough."
  - "{?black horns}the death horn // forces foes to check morale, once a day // {@traitor} left it at the entrance by night, as a gift."

traitors:
  - "{?black horns}kennel keeper // a place in the hunt // sleeps among {@traitor.his} hounds, and offers to guard any horn; {@traitor.he} is the traitor. // {@traitor}, the kennel keeper, got rid of the horns. The dead king has promised {@traitor.him} a horse in the hunt, and no death. // Any two of the three proofs will convince the neighbours; until then, {@traitor.he} hides whatever is left in {@traitor.his} care in room 4, and says that it was stolen. Once accused, {@traitor.he} despairs, and tells the old lore. // Unless unmasked, {@traitor} steals a shirt from each of the party in {@here}, to give the hunt their scent."

traitor rumours:
  - "{?black horns}There is one roof in {@there} with no hoofprint on it."

home troubles:
  - "{?black horns}the hunt called off // Each dawn there are [new|fresh] hoofprints on the roofs. {@keeper}, who survived the last hunt as a child, knows that it rides on {@last day}; {@person.first} offers {@offer} a horn."

home rooms:
  - "{?black horns}1 // Horn hall // An open case has three horn-shaped hollows, and a tapestry shows the last hunt, with every victim named. The doors face straight down the road by which the king will come. // F2..M7 // stone // I2..J2 altar, G4 pillar, L4 pillar, G6 pillar, L6 pillar, F2 brazier, M2 brazier // I7 south double"
  - "{?black horns}2 // Kennels // The hounds bow their heads to the north at midnight. {@proof} under their straw is the key to the horns’ case, on the kennel keeper’s lanyard. // N3..Q7 // straw // N3..Q3 cage, Q6 trough, N5 straw // O7 south door"
  - "{?black horns}3 // The kennel keeper’s kitchen // This is the only roof with no hoofprint. {@traitor.first} has a cough that will be fatal within the year. “It must be a fine thing, to ride for ever.” // {front room}"
  - "{?black horns}4 // Bedroom // The door is locked. {@proof} beside 120 gp is a new saddle of cold grey leather, with the dead king’s badge and the keeper’s name. // {back room}"
  - "{?black horns}5 // The inn // {@witness}, a poacher, will talk if promised that the poaching will be forgotten. {@proof} {@witness.he} saw the keeper kneel at a crossroads to a rider with no shadow. // {inn room}"

last foes:
  - "{?black horns}hellhound and wraith"

endings:
  - "{?black horns}Once the horns are home, the dead king comes at the next midnight, and fights as a {@master}. He needs four rounds to ride across the square (6) to the hall (1), and {@foes} run ahead of him, going for whoever holds a horn. All three horns must sound in the same round, with the king in sight; a blower who was hurt in that round must save or falter. // The pack cannot cross a line of salt, and the king must rein in to return any huntsman’s salute, which costs him a round. // Each horn that is blown when the hunt rides sends the hunt away for a week. // The king dismounts, and leaves his horse, which never tires and will not cross holy ground. If the hunt was set on a quarry instead, that quarry is dead by dawn, and the hunt returns in sixty years."

affair wants:
  - "{?black horns}{calling} // a hiding place // has woken with a hoofprint on the [brow|palm], and pays {@reward} to be guarded until the hunt is called off."

traces:
  - "{?black horns}{byname} Kennels // The dead hunt’s kennels are freshly strawed; [burning|salting] the straw puts off the hunt by a day, and marks the doer as its first quarry."
  - "{?black horns}{byname} Hide // A survivor of the last hunt dug this iron-lined hole, which hides six; inside are {finds}, and, scratched on the lid, the old lore."
  - "{?black horns}{byname} Trophies // The victims of the last hunt are mounted on the trees, and their eyes follow visitors. Taking one down for burial earns the old lore from its lips, and the hunt’s notice: a hoofprint on the brow."
  - "{?black horns}{byname} Farrier // A dead farrier is shoeing invisible horses, and needs someone to hold them (save or take {mishap}). He pays with a black shoe, whose bearer the pack will not attack."
  - "{?black horns}{byname} Whelp // A pup of the dead king’s pack, cold and smoking, is caught in a snare. If freed, it leads the way to {@token}; if killed, the hunt comes two days sooner."
  - "{?black horns}{byname} Crossroads // The mud here shows a great hoof, and the marks of someone kneeling. A dropped dog whistle is engraved with the name of {@traitor}, and the rider comes back at midnight for it."

stirrings:
  - "{?black horns}{?talks}{@chief.first} dreads the dead king’s hunt, and tells seekers of the horns [the old lore|where {@token} lies]."
  - "{?black horns}{?beast}Any horn call sends {@foes.the} [cowering|into hiding] for a round, in dread of the hunt."

affair doings:
  - "{?black horns}{?talks}marked with a hoofprint, and begging to travel with anyone who is not"
