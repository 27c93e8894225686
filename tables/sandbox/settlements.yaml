# Settlements. With its people's wants, an entry has at most 150 words.

# The name, if the map has none // what is seen.
settlements:
  - "{!camp}Painted End // Every door is painted {colour} against [ghosts|plague|tax men], and visitors are daubed on the [brow|nose|chin]."
  - "{!camp}Old Stones // The houses are built from a fallen [palace|temple|tomb], whose carved faces [sneeze|frown|cough] at passing thieves."
  - "{!camp}Hope End // A [shrine|market hall|bell tower] stands half built. Any [visitor|guest|stranger] who [lays|adds] a stone is [called cousin|counted a native]."
  - "{!camp}Statue Cross // {a} {metal} {worthy} stands in the street, and bargains bind only those who shake its hand."
  - "{!camp}Tally End // Everyone stops {hour} to count the [children|sheep|chimneys], and there is always one too many."
  - "{!camp}Shutter End // Half of the houses stand [shuttered|empty|abandoned]. Travellers may [sleep in|borrow] one, if they [weed its garden|air the beds|sweep the step]."
  - "{!camp}Two Sides // A [chalk line|rope|low wall] divides the feuding {surnames} and {surnames} families, who pay strangers to carry [messages|insults|love notes]."
  - "{!camp}Roost End // [Storks|Rooks|Cats|Doves] inherited this place from {a} {worthy}, and [shooing|startling] one costs 5 gp."
  - "{!camp}Coffin End // Everyone here owns a coffin, and uses it as a [bench|cupboard|bed|table]. Visitors are [politely|discreetly|promptly] measured."
  - "{!camp}Lantern End // A [lamp|candle|rushlight] burns for each absent native, and [mothers|old people|children] beg every traveller for news."
  - "{!camp}Mask End // People wear [straw|wooden|leather] masks to [quarrel|haggle|go courting], and nothing said in one may be resented."
  - "{!camp}{?shore}Keel Quay // [Old boats|Hulks|Barges] serve as houses on the shore, and visitors must join the [nightly|weekly|morning] launching drill."
  - "{!camp}{?river}Mill Bank // A [net|grating|boom] across the river catches whatever floats down, and the finds are [sold|raffled|auctioned] weekly."
  - "{!camp}{?wood}Great Tree // [Log|Bark-roofed|Shingled] houses ring one huge {tree}, where the dead hang in baskets to witness [oaths|bargains|betrothals]."
  - "{!camp}{?high}Ladder Edge // The houses climb in steps, linked by [ladders|gangplanks|ropes] that are drawn up at [dusk|sunset|any alarm]."
  - "{?camp}Traders’ Post // [Cabins|Wagons|Sod huts] inside a [ditch|thorn fence|rope] make a trading post, where all weapons must stay sheathed."

rulers:
  - "{@title} {@person} settles [lawsuits|quarrels|everything] by [dice|wrestling|lot], [with great success|and is much admired]."
  - "{@title} {@person}, once a [bandit|smuggler|pickpocket], [knows one on sight|misses it badly|still sleeps in boots]."
  - "{@title} {@person} was [elected by mistake|chosen by lot], and [longs to retire|hides from callers|governs superbly]."
  - "{@title} {@person} [trusts|hears|hires] only those whom [the dog|the baby|a goose] likes."
  - "{@title} {@person} is [nearly blind|going deaf|growing forgetful], and [everyone|a grandchild] [hides it|covers for it]."
  - "{@title} {@person}, who is [childless|lonely|twice widowed], [fusses over|overfeeds|tries to adopt] young adventurers."
ruler title:
  ["{!town}Reeve", "{!town}Elder", "{!town}Bailiff", "{!town}Warden", "{?town}Mayor", "{?town}Provost",
   "{?town}Alderman", "{?town}Governor"]

# After the inn's name. {@second} keeps it.
inns:
  - "(beds [2|3|4] sp) is [kept|run] by {@second}, who takes [songs|tales|jokes] in payment, if they are [new|good]."
  - "(beds [3|4|6] sp) is run by {@second}, whose d4 [nephews|nieces|cousins] hire out as [porters|torchbearers|guides]."
  - "(beds [2|4|5] sp) belongs to {@second}, a retired [jailer|burglar|locksmith] who [stores|guards|minds] valuables [honestly|free]."
  - "(beds [3|5|6] sp) is kept by {@second}, whose dead [mother|aunt|grandfather] [tucks guests in|warms the beds|folds guests’ clothes]."
  - "(beds [2|3|5] sp) is [kept|run] by {@second}, who sends [a dog|a pot boy|searchers] after [overdue|missing] guests."
  - "(beds [3|4|5] sp) serves {food}. Its keeper, {@second}, [stakes|wagers] lodging on [arm wrestling|draughts|riddles]."
  - "(beds [2|3|4] sp) is run by {@second}, who sells [dead|vanished|lost] guests’ [gear|luggage|boots] at half price."
  - "(beds [4|5|6] sp) is [kept|run] by {@second}, whose [broth|porridge|mustard bath] heals 1 hit point [nightly|a night]."

# These may be at home, so they say nothing of food, horses or healers.
wares:
  - "{!town}The {calling} sells common gear, and one [mail shirt|fine crossbow|old breastplate] ([30|40|50] gp)."
  - "{!town}Common gear costs [a tenth|a quarter|half] extra, and nobody [sells|stocks|makes] [metal armour|armour]."
  - "{!town}The {calling} stocks common gear, and d4 [salves (heal d6)|antidotes|silver arrows] at [10|15|25] gp."
  - "{!town}[Common gear is|Tools and plain weapons are] [for sale|sold], but no [treasure|find|loot] fetches over [100|150|200] gp."
  - "{?town}Common gear is sold, and [400|500|600] gp buys {wonders}."
  - "{?town}[Shops|Traders|Stalls] sell arms and gear, and the {calling} buys [gems|treasure|plate]."
  - "{?town}Common gear is sold, and the {calling} [hires out|lends] [tents|ladders|handcarts]."

# What is wanted where no other hex comes into it: the role // the want // the words after the name.
wants:
  - "{calling} // a cheat exposed // pays {@fee} for proof that the [pie|ale|marrow] contest is rigged; the judge [loves|fears|is in debt to] the winner."
  - "{calling} // to see the world // will serve unpaid as [torchbearer|cook|porter], but is followed by [an anxious father|a fond spouse|an old mother]."
  - "{calling} // a thief caught // offers {@fee} to learn who takes {@person.his} {goods}. {@person.he} does, while sleepwalking to [an old flame’s door|a child’s grave|a former home]."
  - "{calling} // a proposal made // offers {@fee} for [a poem|a potion|a staged rescue] to win {@second}, who [prefers|would like|longs for] plain speaking."
  - "{calling} // a monster’s tooth // has [boasted|bragged] of a kill, and pays {@fee} for a [tooth|fang] to show the [neighbours|children|in-laws]."
  - "{calling} // a cellar explored // pays {@fee} to learn what [knocks|snores|sings] under the shop: a [deserter|runaway bride|debtor], who begs for silence."
  - "{calling} // a debt cleared // owes {@fee} to the [miser|bully|usurer] {@second}, and would [guide|cook for|serve] a rescuer for a month."
  - "gravedigger // a grave watched // pays {@fee} to catch a grave robber, {a} {trade} who only wants [a letter|a ring|a confession] back."
  - "retired scout // one last trip // is [lame|blind|wheezy], but if taken along can [identify|name] any lair’s tenants by [smell|sound]."
  - "collector // curiosities // pays {@fee} for [an idol|an old coin|a carving] from any dungeon, once, and can [spot|detect] [fakes|curses|magic]."
  - "{calling} // a name cleared // is shunned for {@second}’s [arson|theft|fraud], and offers {@fee} for a confession, which [drink|kindness|a ghost] would bring."
  - "{calling} // a lodger gone // pays {@fee} to lose a lodger who [plays the pipes|keeps snakes|never sleeps], and who would [take|accept|jump at] any job."
  - "midwife // a godparent // has a [foundling|newborn|baby] with [a tail|yellow eyes|small horns], and will [nurse|doctor] any godparent free for life."

# The leader's want // the trouble.
local troubles:
  - "a fire-raiser caught // [Ricks|Sheds|Barns] keep burning, and {@person.first} [pays|offers] {@reward} for the culprit. {@second}, who always [puts them out|rebuilds them|raises the alarm], smells of [oil|pitch]."
  - "false coin traced // {@person.first} offers {@reward} for the [source|maker] of some [tin|lead|pewter] coins. {@second}, who has burnt [thumbs|cuffs], is suddenly feeding [six orphans|the almshouse|every beggar]."
  - "a swindler exposed // {a} {trade} is selling [mine shares|places in heaven|lost youth]. {@person.first} pays {@reward} for proof of fraud, which [the buyers|the victims|the investors] [dread|will not forgive]."
  - "a quarrel settled // Two households [claim|are fighting over|both want] one [orphan|foundling], and {@person.first} pays {@reward} for a ruling. The child, if asked, prefers the {calling}."
  - "a sickness ended // Many have [cramps|the shakes|waking dreams], and {@person.first} offers {@reward} to learn why. Those who cannot afford {@second}’s [rye bread|tonic|potted eels] are [well|spared]."
  - "soldiers moved on // {@person.first} pays {@reward} to have six [soldiers|deserters] [talked|coaxed] out of the [mill|shrine|bathhouse]. They [want|need] someone to [bury their captain|write to their captain’s widow|nurse their captain]."

# For the players, so they name no lair, and leave out any want that ends “in secret”: the heading // the words.
notices:
  - "[Wanted|Help wanted|Hands wanted] // {@person}, {@role} of {@town}, wants {@want}. [The pay is {@pay}.|{!pay}Terms are by agreement.]"
  - "[Reward|Honest work|Work offered] // {@person}, {@role} of {@town}, wants {@want}, and will [give {@pay} when it is done|{!pay}discuss terms]."
  - "[Notice|Be it known|To all travellers] // [A reward of {@pay}|{!pay}A fair reward] is offered by {@person}, {@role} of {@town}, who wants {@want}."

# The affair gives these two their characters.
home rulers:
  - "{@title} {@person} [governs|leads|heads|speaks for|answers for|has charge of] [the {@settlement}|the place|the people here|the neighbours]."
  - "The [neighbours|people|households] [look to|are led by|answer to|bring their troubles to] {@title} {@person}."

home inns:
  - "is [kept|run] by {@second}, and [has beds for|takes in|lodges|finds room for] [travellers|strangers|all comers]."
  - "[faces|stands on|opens on to] the square, and {@second} [lets its beds|is its keeper|keeps it|is the host there]."
  - "is where [travellers|strangers|visitors] [sleep|lodge|stay], [under the care of|as the guests of] {@second}."
