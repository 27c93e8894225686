# Settlements. With its people's wants, an entry has at most 150 words.

# The name, if the map has none // what is seen.
settlements:
  - "{!camp}Painted End // Doors, goats and babies are painted {colour} against [ghosts|plague|tax men]. Nobody [greets|serves|answers] a visitor who refuses the brush."
  - "{!camp}Old Stones // The houses are patched from a fallen [palace|temple|tomb], and its carved faces [sneeze|tut|cough] at liars. [Haggling|Courting|Horse dealing] is done out of earshot."
  - "{!camp}Hope End // [Generations|Three generations] have built half a [shrine|bell tower|great hall], and live in its scaffolding. Whoever [lays|adds|hauls] a stone is [treated as kin|counted a founder]."
  - "{!camp}Statue Cross // Bargains bind only those who shake hands with {a} {metal} {worthy} in the street. The statue [broke|crushed] a [cheat’s|bigamist’s|liar’s] fingers once."
  - "{!camp}Tally End // The [children|worshippers|inhabitants] are counted [daily|nightly], and there is always one too many. People have stopped [asking|wondering] which."
  - "{!camp}Shutter End // Half of the people [marched off to war|left to find gold|followed a preacher away]. Travellers may borrow the empty houses, but must [move nothing|air the beds|feed the cats]."
  - "{!camp}Two Sides // A [chalk line|rope|painted stripe] runs through the street, the inn and one bed, dividing two feuding families. Strangers earn 1 sp for carrying [insults|love notes|messages]."
  - "{!camp}Roost End // [Storks|Rooks|Cats|Doves] inherited this place from {a} {worthy}. Their tenants bow to them, and [shooing|startling|cursing] a landlord costs 5 gp."
  - "{!camp}Coffin End // Since the plague, everyone keeps a coffin as a [bench|cupboard|bed|table], and lives merrily. Visitors are [kissed|toasted|embraced], then measured."
  - "{!camp}Lantern End // A [lamp|candle|rushlight] burns for each absent native, and goes out if that person dies. [Mothers|Sweethearts|Children] light one for each departing guest."
  - "{!camp}Mask End // [Straw|Wooden|Leather] masks hang by the well, and nothing said in one may be resented. Visitors soon hear about their [smell|manners|looks]."
  - "{!camp}{?shore}Keel Quay // People live in beached [boats|hulks|barges], awaiting a [foretold|promised] flood. Visitors are given an oar for the [nightly|weekly|morning] drill."
  - "{!camp}{?river}Mill Bank // People make a trade of what their [net|grating|boom] catches in the river bed. Boots are [sold|raffled|auctioned], and the drowned are given names and mourned."
  - "{!camp}{?wood}Great Tree // Above the roofs, the dead hang in baskets from one huge {tree}. They witness [oaths|bargains|betrothals], and [creak|rattle] at false ones."
  - "{!camp}{?high}Ladder Edge // Each roof is a neighbour’s [yard|garden|goat pen], and gossip travels by chimney. The [ladders|gangplanks|ropes] are drawn up at dusk, whoever is below."
  - "{?camp}Traders’ Post // [Cabins|Wagons|Sod huts] huddle inside a [ditch|thorn fence|palisade]. Blades are tied in their sheaths with thread, and a broken thread means [exile|a ducking]."

rulers:
  - "{@title} {@person} settles [lawsuits|quarrels|everything] by [dice|wrestling|lot], [with great success|and is much admired]."
  - "{@title} {@person}, once a [bandit|smuggler|pickpocket], [knows a rogue on sight|misses the life|still sleeps in boots]."
  - "{@title} {@person} was [elected by mistake|chosen by lot], and [longs to retire|hides from callers|governs superbly]."
  - "{@title} {@person} [trusts|hears|hires] only those whom [the dog|the baby|the goose] likes."
  - "{@title} {@person} is [nearly blind|going deaf|growing forgetful], and [everyone|a grandchild] [hides|helps to conceal] the fact."
  - "{@title} {@person}, who is [childless|lonely|twice widowed], [fusses over|overfeeds|tries to adopt] young adventurers."
ruler title:
  ["{!town}Reeve", "{!town}Elder", "{!town}Bailiff", "{!town}Warden", "{?town}Mayor", "{?town}Provost",
   "{?town}Alderman", "{?town}Governor"]

# After the inn's name. {@second} keeps it.
inns:
  - "(beds [2|3|4] sp) is [kept|run] by {@second}, who takes [songs|tales|jokes] in payment, if they are [new|good]."
  - "(beds [3|4|6] sp) is run by {@second}, whose d4 [nephews|nieces|cousins] hire out as [porters|torchbearers|guides]."
  - "(beds [2|4|5] sp) belongs to {@second}, a retired [jailer|burglar|locksmith] who [stores|guards|minds] valuables [honestly|for nothing]."
  - "(beds [3|5|6] sp) is kept by {@second}, whose dead [mother|aunt|grandfather] [tucks guests in|warms the beds|folds guests’ clothes]."
  - "(beds [2|3|5] sp) is [kept|run] by {@second}, who sends [a dog|a pot boy|searchers] after [overdue|missing] guests."
  - "(beds [3|4|5] sp) serves {food}. Its keeper, {@second}, [stakes|wagers] lodging on [arm wrestling|draughts|riddles]."
  - "(beds [2|3|4] sp) is run by {@second}, who sells [dead|vanished|lost] guests’ [gear|luggage|boots] at half price."
  - "(beds [4|5|6] sp) is [kept|run] by {@second}, whose [broth|porridge|mustard bath] heals 1 hit point [nightly|a night]."

# These may be at home, so they say nothing of food, horses or healers.
wares:
  - "{!town}The {calling} sells common gear, and has one [mail shirt|fine crossbow|old breastplate] ([30|40|50] gp)."
  - "{!town}Common gear costs [a tenth|a quarter|a third] extra, and nobody [sells|stocks|makes] [metal armour|armour]."
  - "{!town}The {calling} stocks common gear, and d4 [salves (heal d6)|antidotes|silver arrows] at [10|15|25] gp."
  - "{!town}[Common gear is|Tools and plain weapons are] [for sale|sold], but no [treasure|find|loot] fetches over [100|150|200] gp."
  - "{?town}Common gear is sold, and [400|500|600] gp buys {wonders}."
  - "{?town}[Shops|Traders|Stalls] sell arms and gear, and the {calling} buys [gems|treasure|plate]."
  - "{?town}Common gear is sold, and the {calling} [hires out|lends] [tents|ladders|handcarts]."

# What is wanted where no other hex comes into it: the role // the want // the words after the name.
wants:
  - "{calling} // a cheat exposed // pays {@fee} for proof that the [pie|ale|marrow] contest is rigged; the judge [loves|fears|is in debt to] the winner."
  - "{calling} // to see the world // will serve unpaid as [torchbearer|cook|porter], but [an anxious father|a fond spouse|a fretful mother] follows everywhere."
  - "{calling} // a thief caught // offers {@fee} to learn who takes {@person.his} {goods}. {@person.first} is the thief, and sleepwalks with the goods to [an old flame’s door|a child’s grave|a former home]."
  - "{calling} // a proposal made // offers {@fee} for [a poem|a potion|a staged rescue] to win {@second}, who [would prefer|is waiting for|longs for] a plain proposal."
  - "{calling} // a monster’s tooth // has falsely [boasted|bragged] of killing a monster, and pays {@fee} for any big [tooth|fang] to show the [neighbours|children|in-laws]."
  - "{calling} // a cellar explored // pays {@fee} to learn what [knocks|snores|sings] under the shop: a [deserter|runaway bride|debtor], who begs for silence."
  - "{calling} // a debt cleared // owes {@fee} to the [miser|bully|usurer] {@second}, and would [guide|cook for|serve] a rescuer for a month."
  - "gravedigger // a grave watched // pays {@fee} for the capture of a grave robber, {a} {trade} who only wants [a letter|a ring|a confession] back."
  - "retired scout // one last trip // is [lame|blind|wheezy], but if taken along can [identify|name] any lair’s tenants by [smell|sound]."
  - "collector // curiosities // pays {@fee} for [a curio|an oddity|a souvenir] from any dungeon, once, and can [spot|detect] [fakes|curses|magic]."
  - "{calling} // a name cleared // is shunned for {@second}’s [arson|theft|fraud], and offers {@fee} for a confession, which [drink|kindness|a sham ghost] would bring."
  - "{calling} // a lodger gone // pays {@fee} to be rid of a lodger who [plays the pipes|keeps snakes|never sleeps], and who would [take|accept|jump at] any job."
  - "midwife // a godparent // has a [foundling|newborn|baby] with [a tail|yellow eyes|small horns], and will [tend|dress] any godparent’s wounds for nothing."

# The leader's want // the trouble.
local troubles:
  - "a fire-raiser caught // [Ricks|Sheds|Barns] keep burning, and {@person.first} offers {@reward} for the culprit. {@second}, ignored for years, is now cheered for [fighting the fires|each rescue], and smells of [oil|pitch]."
  - "false coin traced // The coins here [bend|melt in soup|turn fingers green], and {@person.first} offers {@reward} for the forger. {@second}, who has burnt [thumbs|cuffs], is suddenly feeding [six orphans|the almshouse|every beggar]."
  - "a swindler exposed // Doctor Fairweather sells [places in heaven|letters from the dead|bottled youth], and the old folk have never been happier. {@person.first} pays {@reward} for proof of fraud; the doctor’s [wagon|trunk] holds a boastful diary."
  - "a quarrel settled // Two households have each [named|christened|claimed] the same foundling, and now post sentries. {@person.first} pays {@reward} for a ruling. The child keeps running away to the {calling}."
  - "a sickness explained // The rich are [dancing in their sleep|seeing angels|barking], and talk of burning a witch. {@person.first} offers {@reward} for the cause: only the rich can afford {@second}’s [rye cakes|tonic|potted eels]."
  - "soldiers moved on // Six [soldiers|deserters] hold the [mill|shrine|bathhouse], and still set a plate for their dead captain. {@person.first} pays {@reward} to be rid of them; [a funeral|an order in the captain’s voice|a word from the widow] would do it."

# For the players, so they name no lair, and leave out any want that ends “in secret”: the heading // the words.
notices:
  - "[Stout hearts wanted|Who will go?] // {@person}, {@role} of {@town}, wants {@want}. [The pay is {@pay}.|{!pay}Terms are by agreement.] “I have asked all my neighbours, and they have all got bad knees.”"
  - "[Honest work|Work offered] // {@person}, {@role} of {@town}, wants {@want}, and [offers {@pay}|{!pay}will discuss terms]. Bring your own boots. No poets."
  - "[Read this|Stop and read] // {@person}, {@role} of {@town}, wants {@want}. [The pay is {@pay}.|{!pay}Name your price.] “Knock at any hour. I am not sleeping.”"
  - "[Second notice|Still wanted] // {@person}, {@role} of {@town}, wants {@want}[, for {@pay}|{!pay}]. A goat ate the first notice. The offer stands."
  - "[Be it known|To all travellers] // [A reward of {@pay}|{!pay}A fair reward] is offered by {@person}, {@role} of {@town}, who wants {@want}. Below, in another hand: “Nobody local has the nerve.”"
  - "[Strangers welcome|Bold persons sought] // {@person}, {@role} of {@town}, wants {@want}. [The pay is {@pay}.|{!pay}Terms are by agreement.] Applicants should leave the name of their next of kin."
  - "[Help wanted|Please] // {@person}, {@role} of {@town}, wants {@want}, and [will pay {@pay}|{!pay}will be grateful]. “People keep telling me to let it be. I will not.”"

# The affair gives these two their characters.
home rulers:
  - "{@title} {@person} [governs|looks after|rules|speaks for|answers for|watches over] [the {@settlement}|the place|the people here|the whole {@settlement}]."
  - "The [neighbours|people|households] [look to|are led by|answer to|bring their troubles to] {@title} {@person}."

home inns:
  - "is [kept|run] by {@second}, and [has beds for|takes in|lodges|finds room for] [travellers|strangers|all comers]."
  - "[faces|stands on|opens on to] the square, and {@second} [lets its beds|is its keeper|keeps it|is the host there]."
  - "is where [travellers|strangers|visitors] [sleep|lodge|stay], [under the care of|as the guests of] {@second}."
