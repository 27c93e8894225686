# The reason to set out, in both solo crawls. A job replaces any of these tables by name, with `tables:`.
# docs/stocking.md tells the form. The dice deal from these lists, so they are frozen.

# Each is a condition in the tables below.
quest kinds: [theft, rescue, cure, debt]

quest foes: [ogre, wight, werewolf, troll, bugbear, ghoul, minotaur, gnoll]

quest friends:
  [Annis, Barnaby, Cecily, Dickon, Elspeth, Fulke, Grizel, Hamo, Idony, Jory, Lettice, Mungo, Nesta, Oswin, Parnel, Rafe,
   Sidony, Tobias, Wenna, Wat]

quest things:
  - "{?theft}[silver bell|seed chest|town charter|founder’s sword|harvest crown]"
  - "{?rescue}[red|blue|yellow|green] [scarf|cap|shawl]"
  - "{?cure}[physician’s chest|jar of fever bark|book of cures]"
  - "{?debt}[iron strongbox|sealed will|bag of rents]"

# What the foe cannot bear. Knowing it helps at the end.
quest banes: [the sound of a bell, a pinch of salt, being called by a childhood name, its own reflection, rowan smoke, laughter]

quest titles:
  - "{?theft}The Stolen Luck of {@home}"
  - "{?rescue}The Search for {@friend}"
  - "{?cure}The Fever at {@home}"
  - "{?debt}What {@friend} Owed"

quest openings:
  - "{?theft}[Three nights ago|At the new moon|On the eve of the fair] someone broke in and took {@home}’s {@thing}. Your friend {@friend} was on watch, and will [hang|be branded|be driven out] for it unless it is brought back."
  - "{?rescue}Your cousin {@friend} went out [after a strayed goat|to cut withies|to meet a pedlar] a week ago, in {a} {@thing}, and has not come back to {@home}. The others have given up the search."
  - "{?cure}A [grey|sweating|spotted] fever has come to {@home}, and your friend {@friend} has it. The carrier who was bringing the {@thing} was robbed of it on the way."
  - "{?debt}Your old teacher {@friend} had charge of {@home}’s {@thing}, and it has been stolen. The bailiffs will take [the house|the forge|the orchard] unless it is found."

quest clues:
  - "[Under a stone|Caught on a thorn|Trodden into the ground] is [{?rescue}a thread from the {@thing}|{!rescue}a scrap of the cloth that wrapped the {@thing}], and beside it a track that you have seen before."
  - "A [pedlar|herder|pilgrim] saw a hooded figure pass by night, [{?rescue}leading someone on a cord|{!rescue}bent under a bundle], and kept well out of its way."
  - "You find a cold camp, [three|four|five] days old, where [{?rescue}{@friend} has scratched an arrow in the ashes|{!rescue}the {@thing} has left its shape in the dust]."
  - "A child who hides from you at first has [a coin|a button|a ribbon] from {@home}, dropped by a stranger who [never spoke|smelt of smoke|walked only at dusk]."
  - "A [dog|mule|goat] from {@home} is wandering here, trailing a cut rope. It shies from one way, and you take note of which."
  - "A [tinker|trapper|beggar] with a bandaged head tried to rob the one that you follow, and is glad to point the way."

# The last clue has this too.
quest warnings:
  - "Scratched near by is a warning from someone who got away: it is {@foe}, and it cannot bear {@bane}."
  - "An old [woman|man] gathering sticks knows whom you follow: {@foe}, which cannot bear {@bane}."

quest meetings:
  - "Here, [asleep by a dead fire|at its supper|waiting for you], is {@foe}. [{?rescue}Behind it sits {@friend}, tied and alive|{!rescue}Beside it lies the {@thing}]."

quest prices:
  - "Or you may win without a fight, by paying it [20|25|30] coins."
  - "Or you may win without a fight, by giving it anything that you have rolled on the table of finds."
  - "Or you may win without a fight, by giving it [five|six|eight] days’ food."

quest endings:
  - "{?theft}You carry the {@thing} into {@home} with half its people at your heels, and {@friend} is let out that same hour. They vote you [40|50|60] coins, and a seat by the fire for life."
  - "{?rescue}Someone on a roof sees the {@thing} first, and all {@home} comes out along the road. {@friend} tells the story better than you do, and the family presses [40|50|60] coins on you."
  - "{?cure}The {@thing} reaches {@home} in time. On the third morning {@friend} sits up and asks for [bacon|boots|the news], and the neighbours bring you [40|50|60] coins in a stocking."
  - "{?debt}You set the {@thing} down before the bailiffs of {@home}, and make them write a receipt. {@friend} says little, but that night you find [40|50|60] coins in your boot."
