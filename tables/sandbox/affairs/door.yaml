affairs:
  - "The Door Ajar // iron nails // Under {@here} is a door to the land of the dead, once held shut by three iron nails as long as swords. Someone drew them [last month|six weeks ago] and sold them, and they have passed from hand to hand. The door now stands [a finger’s breadth|two inches] open, and [whispering|frost|grave mist] comes through. // Driven home, the nails shut the door for ever; whoever holds all three may first call one person back through it. // The door swings wide: {@here} is abandoned in a night, and the dead move in. // The door under {@here} opens by another hand’s breadth, and the wells freeze. // The dead of {@here} are seen at their own windows, and one sleeper follows them down."

tokens:
  - "{?iron nails}the lintel nail // holds shut any door that it is driven into // {@traitor} sold it to a miser, whose cart was robbed on the way home."
  - "{?iron nails}the threshold nail // scratches a line that the undead cannot cross until dawn // {@traitor} sold it to a tomb robber, who was killed here by the living."
  - "{?iron nails}the hinge nail // serves as a sword +1, and is always cold // {@traitor} sold it to a young hero, whose first adventure was here."

traitors:
  - "{?iron nails}schoolteacher // a dead child back // takes the night shift at the door, and offers to keep any nail; {@traitor.he} is the traitor. // {@traitor}, the schoolteacher, drew the nails. {@traitor.his} small daughter died last year, and can be heard on the other side. Not knowing that the nails could call her back, {@traitor.he} sold them so that the door could never be shut. // Any two of the three proofs will convince the neighbours; until then, {@traitor.he} hides whatever is left in {@traitor.his} care in room 4, and says that it was stolen. Once accused and told that the nails could call the child back, {@traitor.he} changes sides and tells the old lore. // Unless unmasked, {@traitor} oils the hinges of the door under {@here}, and d6 rats that died last year come through."

traitor rumours:
  - "{?iron nails}Whoever has the night shift at the door in {@there} sings lullabies to it."

home troubles:
  - "{?iron nails}the door shut // Families take turns leaning on the door to the dead, in a [cellar|crypt]. {@keeper}, who measures the gap, gives it until {@last day}; {@person.first} offers {@offer} a nail."

home rooms:
  - "{?iron nails}1 // The door // Steps go down to a door of black oak, furred with frost, with three empty nail holes. Whoever listens at the gap hears their own name. // H2..L7 // stone // J6 stairs, H2 candles, L2 candles, H4 bench, L4 brazier // J7 south door, J2 north stuck"
  - "{?iron nails}2 // Watch room // Those who lean on the door rest here. {@proof} the rota shows that the gap widens only on the schoolteacher’s nights, and a doll has been left on the bench. // D4..G7 // stone // D4..D5 bed, F4 table, E7..F7 bench // G6 east door"
  - "{?iron nails}3 // Schoolroom // {@traitor.first} sets out one slate more than there are children. “She is only in the next room, you know. She is afraid of the dark.” // {front room}"
  - "{?iron nails}4 // Bedroom // The door is locked. {@proof} beside a child’s bed, freshly made, are 120 gp, untouched, and a crowbar bent to the shape of the nails. // {back room}"
  - "{?iron nails}5 // The inn // {@witness}, the smith, pities the teacher, and talks only if promised that there will be no hanging. {@proof} {@witness.he} forged the crowbar, and was told it was for a stuck desk. // {inn room}"

last foes:
  - "{?iron nails}ghoul"

endings:
  - "{?iron nails}The door (1) must be held shut by two people while the nails are driven, and each nail takes two rounds. At the first blow it is flung open, and {@who} push through, two a round, until it is shouldered shut again (3 in 6 each round). Each of the party hears someone dear begging from the other side, and must save or lose a round. // The dead cannot pass anyone who is eating; a loaf, shared out at the threshold, holds them back for three rounds. // Each nail that is driven home puts off the disaster by a week. // The one who was called back is alive and well, and brings a message from the other side: the dead are leaving it because something there has begun to eat them."

affair wants:
  - "{?iron nails}mourner // one voice heard again // lost a [twin|child] last winter, and pays {@reward} to choose who is called back before the door is nailed shut."

traces:
  - "{?iron nails}{byname} Draught // A hole breathes air from beyond the door; whoever calls a dead friend’s name into it may ask one question, and must save or catch {ailment}."
  - "{?iron nails}{byname} Furrow // Someone dragged {@token} past here, and the grass in the furrow is still dead; it leads to where the nail lies, past a dead {trade} with {finds}."
  - "{?iron nails}{byname} Supper // A widower has laid two places, and his dead wife has come. He is happy, and wasting away; whoever persuades her to go back is told the old lore, and earns his hatred."
  - "{?iron nails}{byname} Queue // A line of the dead has slipped out through the door, and is shuffling past; one has a message for a member of the party. Listening gives {lessons}, and the listener must save or follow the line for a day."
  - "{?iron nails}{byname} Slaughterhouse // Nothing that is killed here stays dead, and the butcher is besieged by his own hams. Burning them takes an hour (save or take {mishap}), and earns {finds}."
  - "{?iron nails}{byname} Child // The echo of a small, cold girl is playing here, and asks the way to the school. She was the daughter of {@traitor}, fades at dawn, and gives her ribbon to anyone kind; shown that, her parent confesses."

stirrings:
  - "{?iron nails}{?talks}{@chief.first} hears a dead [rival|parent] through the open door, and tells seekers of the nails the old lore."
  - "{?iron nails}{?undead}The open door is [calling|drawing] {@foes.the}; a touch from an iron nail brings rest."

affair doings:
  - "{?iron nails}{?talks}following the voice of a dead friend toward a cliff, and grateful if stopped"
