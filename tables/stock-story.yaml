# What a stocked dungeon is, who holds it, and who walks its passages. A job replaces any table by name, with `tables:`.
# docs/stocking.md tells the form. The dice deal from these lists, so they are frozen.

dungeon titles:
  - The {stock title words} {stock title places}
  - The {stock title words} {stock title places}
  - The {stock title places} of the {stock title words} {stock title beasts}
  - The {stock title places} of {@builder}
  - "{@builder.first}’s [Folly|Last Work|Undoing|Retreat]"
  - The {stock title places} [under|beneath|below] {stock title beasts} [Hill|Crag|Moor|Tor]

stock title words:
  [Hollow, Sunless, Broken, Whispering, Bitter, Crooked, Shuttered, Rusted, Pale, Hungry, Forsaken, Salt, Brazen,
   Silent, Weeping, Ninth, Blind, "{?fall.flood}Drowned", "{?fall.fire}Ashen", "{?fall.curse}Accursed",
   "{?fall.quake}Riven", "{?fall.plague}Fevered"]
stock title beasts:
  [Heron, Boar, Raven, Toad, Stag, Moth, Adder, Hound, Owl, Ram, Wolf, Hare, Bell, Lantern, Crown]

stock title places:
  - "{!place.caves}{!place.mine}{!place.crypts}{!place.maze}{!place.house}[Halls|Vaults|Cellars|Undercroft|Galleries|Chambers]"
  - "{?place.caves}[Caves|Caverns|Deeps|Grottoes|Hollows]"
  - "{?place.mine}[Delvings|Workings|Deeps]"
  - "{?place.crypts}[Crypts|Tombs|Catacombs|Vaults]"
  - "{?place.maze}[Maze|Labyrinth|Windings]"
  - "{?place.house}[House|Hall|Lodge]"

stock rank:
  [salt merchant, exiled judge, hedge wizard, retired pirate, tax farmer, mercenary captain, heretic bishop,
   master mason, court poisoner, wool baron, moneylender, astrologer, royal bastard, bell-founder, slighted heir,
   alchemist]

stock purpose:
  - to hide {@builder.his} fortune from [the crown|{@builder.his} heirs|{@builder.his} creditors]
  - to wait out [the end of the world|a war|a comet]
  - to house [{stock few} hundred|a few dozen] [followers|pupils|hired swords]
  - to [mint false coin|brew forbidden physic|store untaxed {stock stuff}] out of sight
  - to worship {a} {stock animal}-headed god in peace
  - to keep [a rival|a prophet|{@builder.his} twin] out of the world’s sight
  - to be safe from [a prophecy|assassins|the daylight]

dungeon builders:
  - "{!place.caves}{!place.mine}{!place.house}{@builder}, {a} {stock rank}, [dug|cut|built] these [rooms|chambers|vaults] {stock purpose}."
  - "{!place.caves}{!place.mine}{!place.house}[Ninety|Two hundred|Three hundred] years ago the {stock rank} {@builder} had this place [dug|built] {stock purpose}."
  - "{?place.tower}These were the cellars of {@builder}, {a} {stock rank}, who [dug|deepened] them {stock purpose}."
  - "{?place.crypts}The {stock rank} {@builder} [dug|endowed] these tombs for {@builder.his} [household|comrades|ancestors], and [moved in while still alive|paid a watch to guard them|set wealth aside for the next world]."
  - "{?place.temple}{@builder}, {a} {stock rank}, [endowed|founded] these vaults to [atone for a murder|house a saint’s {stock part}|buy a place in heaven]."
  - "{?place.maze}{@builder}, {a} {stock rank}, laid out this maze to [test {@builder.his} suitors|lose {@builder.his} enemies in|baffle a ghost]."
  - "{?place.caves}{@builder}, {a} {stock rank}, [took over|widened|bought] these caves {stock purpose}."
  - "{?place.caves}Water [made|hollowed out] these caves, and the {stock rank} {@builder} [moved in|furnished them] {stock purpose}."
  - "{?place.mine}{@builder}, {a} {stock rank}, [opened|bought|sank a fortune in] these workings, on [a dowser’s word|the strength of a dream|a stolen map], in search of [silver|tin|garnets|copper]."
  - "{?place.house}{@builder}, {a} {stock rank}, [built|bought] this place {stock purpose}."

dungeon falls:
  - "{?fall.flood}[A careless pick|A spring thaw|A blocked drain] let [a river|a lake|the floodwater] in, and it [drowned everyone at supper|stood for {stock few} years before it drained|took {@builder.him} and all {@builder.his} people in a night]."
  - "{?fall.fire}[A dropped lamp|A jealous servant|A drunken cook] set the stores of [oil|pitch|tallow] alight, and the smoke [killed everyone in their sleep|spared only the cat|drove the survivors out for good]."
  - "{?fall.plague}A [spotted|sweating|laughing|grey] fever came in with a load of {stock stuff}, and the neighbours [walled up the way out|shot all who fled|stopped leaving food]."
  - "{?fall.siege}[The king’s bailiffs|A rival’s soldiers|The local levy|Unpaid mercenaries] [starved {@builder.him} out|broke in after {stock few} months|stormed the place], but [never found the treasure|left in a hurry, half laden|fell out over the spoils]."
  - "{?fall.curse}{@builder.he} [cheated|hanged|robbed|jilted] [a witch|a holy beggar|a fortune-teller], whose curse [turned the household to salt|took one of the household every night|left nobody here able to sleep]."
  - "{?fall.mutiny}{@builder.his} [servants|guards|diggers], [unpaid for {stock few} years|fed on nothing but {stock food}|forbidden to see the sun], [cut {@builder.his} throat|walled {@builder.him} up|poisoned {@builder.his} {stock drink}], and then fell on each other."
  - "{?fall.quake}[An earthquake|A landslip|A fall of rock] sealed the way in [on a feast day|at midwinter|during a wedding], and it was [forty years|a lifetime|a century] before [frost|a badger|a storm] opened it again."

dungeon holders:
  - Now {@band} {@band holds|hold} [the best of it|the heart of it|most of it], and {@band is|are} [at odds with|at war with|losing ground to|in no mood to share it with] {@rival}[, who came last year|, who got in two winters ago].
  - "{@band} [moved in|broke in|arrived] [a year ago|two summers ago|some years back], and [found|soon met|ran into] {@rival} [already at home|in the far rooms|unwilling to leave]."
  - "[Today|These days|Now] it is [split|divided|fought over] between {@band} and {@rival}, [with vermin in the gaps|and neither side will leave|and each side keeps to its own end|and both are looking for an edge]."
  - "{!rival}Now {@band} {@band has|have} [moved in|made a home of it|taken it over], and {@band means|mean} to stay."

stock look:
  - wears {a} {stock colour} {stock garment} taken from {a} {stock trade}
  - has {a} {stock metal} {stock part}
  - carries {a} [tame|stuffed|dead] [toad|owl|hare|raven] everywhere
  - "[smells|reeks] of {stock smell}"
  - is hung with {stock metal} [keys|spoons|bells|medals]
  - is painted {stock colour} from the neck up
  - is tattooed with {stock motif}
  - wears a crown of [nails|forks|antlers|candle ends]
  - is never without {a} {stock metal} {stock trinket}
  - wears {a} {stock animal} mask

stock manner:
  - never speaks above a whisper
  - laughs before every threat
  - cannot refuse a wager
  - believes any flattery
  - keeps every promise to the letter
  - is terrified of [fire|mirrors|bells|dogs]
  - never forgets a name
  - pretends to be able to read
  - consults a pair of dice on everything
  - takes any gift as an insult unless it is haggled over
  - weeps at music
  - trusts whoever spoke last
  - answers every question with another
  - respects only those who shout
  - claims to be the heir of {@builder}
  - counts everything aloud

stock mark:
  - "{?mindless}wears [a rusted crown|a chain of office|a captain’s sash|{a} {stock colour} plume]"
  - "{?mindless}[drags a length of chain|carries a dead lantern|has {a} {stock tool} stuck through it]"
  - "{!mindless}is [half as big again as most|bleached white|scarred all over|{stock colour} with old paint]"
  - "{!mindless}[trails a broken chain|carries a snapped spear in its side|has {a} {stock metal} bell caught on it]"

dungeon nicknames:
  - Old [Rattle|Scratch|Patience|Hob|Grumble|Misery|Clatter|Nobody]
  - "[Long|Grey|Black|Mad|Slow] [Tom|Meg|Jack|Nan|Ned]"

dungeon leaders:
  - "{?talks}{?foe.several}Their {@boss.title} is {@boss} ({@den}), who {stock look} and {stock manner}."
  - "{?talks}{?foe.several}They [follow|answer to|obey] {@boss} ({@den}), who {stock manner} and {stock look}."
  - "{?talks}{?foe.lone}This is {@boss}, who {stock look} and {stock manner}."
  - "{!talks}{?foe.several}They [follow|move with|take their lead from] the one that [looters|the locals|trappers] call {@boss} ({@den}), which {stock mark}."
  - "{!talks}{?foe.lone}[Looters|The locals|Trappers] call it {@boss}, and it {stock mark}."

stock reward:
  - will pay {@fee}
  - offers {@fee} and safe passage
  - offers a map of the way to the treasure in {@hoard}
  - "{?foe.several}{?folk}will lend [a guide|two fighters|a porter] for {stock while}"
  - will give {a} {stock valuables} worth {@fee}
  - offers {@fee} and a safe place to sleep

dungeon errands:
  - "{@boss.he} [wants|covets|has set {@boss.his} heart on] the {@prize} that lies in {@place}, and in return {stock reward}."
  - "{@boss.he} [dreams of|talks of nothing but|has sworn to get] the {@prize} in {@place}, and in return for it {stock reward}."

dungeon wants:
  - "{?talks}{@boss.he} [wants|is desperate for|has run out of] {stock food} and {stock drink}, and {stock reward} to whoever brings [a mule-load|a week’s supply]."
  - "{?talks}{@boss.he} wants [a letter carried to|a hostage taken from|an insult delivered to] [the nearest village|the nearest lord|the nearest temple], and in return {stock reward}."
  - "{?talks}{@boss.he} wants {@rival} [driven out|brought to heel|lured into the open] by [the full moon|the week’s end|first frost], and in return {stock reward}."
  - "{?folk}{@boss.he} needs a healer for [a rotten tooth|a poisoned {stock part}|a sick child], and in return {stock reward}."
  - "{?talks}{@boss.he} wants [to be made a knight|a portrait painted|a song made in {@boss.his} honour|to learn to write], and in return {stock reward}."
  - "{?talks}{@boss.he} wants [a deed to this place|a pardon|a treaty with the nearest village], [real or forged|with a seal on it], and in return {stock reward}."
  - "{?talks}{@boss.he} wants the [bones|signet|last will] of {@builder}, could be fooled by a fake, and in return {stock reward}."
  - "{?folk}{@boss.he} wants {stock few} good [swords|crossbows|mail shirts] before the next fight, and in return {stock reward}."
  - "{?talks}{?undead}{@boss.he} wants [news of {@boss.his} descendants|{@boss.his} name cut on a proper gravestone|one living guest at table each night], and in return {stock reward}."
  - "{?mindless}{@foe.they} still {obeys|obey} an old order to [let nothing be carried out|put out every light|keep silence here], and {stands|stand} aside for anyone who [shows {a} {stock animal} badge|wears {stock colour}|gives a soldier’s salute]."
  - "{?mindless}{@foe.they} {seeks|seek} only [to finish a last patrol|to be relieved of duty|to guard the dead], and will [stand still for a turn|turn back|kneel] at the sound of {stock sound}."
  - "{!talks}{!mindless}{@foe.they} {wants|want} [food|warmth|quiet], and will follow a trail of {stock food} [anywhere|into any trap|as far as the daylight]."
  - "{?talks}{@boss.he} wants to know [who sent {@boss.him} a dead {stock animal}|what lies outside these days|whether {@rival.boss} can be trusted], and for a good answer {stock reward}."
  - "{?folk}{@boss.he} wants [a priest|a fiddler|a cook] for [a wedding|a funeral|a victory feast] in {stock few} days, and in return {stock reward}."
  - "{?talks}{@boss.he} wants the next party of [treasure hunters|tax collectors|pilgrims] [led here|sent away|robbed], and in return {stock reward}."
  - "{?talks}{@boss.he} wants a buyer for {stock few} [barrels|loads] of stolen {stock stuff}, and in return {stock reward}."

dungeon quarrels:
  - "{?talks}{?rival.talks}{@boss.he} says that {@rival} [stole a season’s {stock food}|fouled the drinking water|killed a messenger|moved a boundary mark|broke a truce at a feast] {stock ago}, and [will hear no talk of peace|would settle for an apology|is wrong about it]."
  - "{?talks}{?rival.talks}{@boss.he} owes {@rival.boss} [{@fee}|a life|a year’s {stock drink}], and would rather [kill than pay|that strangers did the killing|move out than admit it]."
  - "{?talks}{?rival.talks}{@boss.he} and {@rival.boss} [were once allies|came here as partners|once shared everything], until they fell out over {a} {stock valuables}."
  - "{?talks}{?rival.talks}{@boss.he} pays {@rival} a weekly tribute of [{stock food}|{stock stuff}], and [is looking for a way to stop|means to poison the next one|cannot raise the next one]."
  - "{?talks}{?rival.talks}{@boss.he} takes [any stranger|anyone with a lantern|anyone in {stock colour}] for a spy of {@rival.boss}, until [given a hostage|they swear otherwise on iron|they bring a trophy from {@rival.den}]."
  - "{?talks}{@boss.he} has lost [{stock few} good knives|a favourite {stock garment}|a store of {stock food}] to {@rival}, and plans to [smoke out|wall up|storm] {@rival.den} [tomorrow|within the week|as soon as help is found]."
  - "{?talks}{!rival.talks}{@boss.he} [dreads|hates|has twice been routed by] {@rival}, and pays [5|10|15] gp for [each one destroyed|proof of each kill|each one lured outside]."
  - "{!talks}{@foe.they} [{attacks|attack}|{goes|go} for|{hunts|hunt}] {@rival} [on sight|before anyone else|at any chance], and [a trophy|a rag|anything taken] from {@rival.den} will [draw {@foe.them} off|lead {@foe.them} anywhere]."
  - "{!talks}{@foe.they} will not share the place with {@rival}, and if [driven|lured|led] to {@rival.den} would [fight to the death|start a fight that lasts an hour|clear it for the party]."
  - "{!talks}{?rival.talks}{@foe.they} {has|have} been [pelted|baited|smoked out] by {@rival} [once too often|for weeks|for sport], and would [overrun|fall on|make short work of] {@rival.den} if led there."

dungeon wanderers:
  - "{?folk}{!seat}{@foe}[ from {@home}|], [hauling|dragging|rolling] a [keg of {stock drink}|barrel of {stock stuff}|tub of {stock food}] and [cursing it|making no secret of it|glad of any help]."
  - "{?folk}{!seat}{@foe}[ from {@home}|], [hunting for|calling for|setting snares for] a runaway [goat|piglet|ferret|goose] called [Duchess|Supper|Captain|Biscuit]."
  - "{?folk}{!seat}{@foe} on patrol[ from {@home}|], who {demands|demand} [a password|a toll of {stock food}|{a} {stock garment} from each stranger] and [can be bluffed|{has|have} no stomach for a fight|{means|mean} it]."
  - "{?folk}{!seat}{@foe} [creeping|limping|running] back from a raid on {@rival}, with [a stolen {stock tool}|a bag of {stock food}|a captured {stock garment}]."
  - "{?folk}{!seat}{@foe}, [deserting|sneaking off|making for daylight] with [{a} {stock metal} {stock trinket}|a bag of {stock food}], who will [tell all|swap news|give directions] for a head start."
  - "{?folk}{!seat}{@foe}, drunk on {stock drink}, [singing|weeping|boasting] about [{@boss}|home|a lost {stock trinket}]."
  - "{?folk}{!seat}{@foe}[ from {@home}|], [chalking|daubing|scratching] pictures of {stock motif} on the walls to [claim the passage|ward off bad luck|mark the way home]."
  - "{?folk}{!seat}{@foe}, [lost|out of lamp oil|frightened by {stock sound}], and [too proud to say so|willing to pay for an escort|ready to bolt]."
  - "{?folk}{!seat}{@foe} [stretching a tripwire|scattering caltrops|greasing the floor] for {@rival}, and [not yet finished|pleased with the work|facing the other way]."
  - "{?folk}{!seat}{@foe} [tapping the walls|probing the floor|reading a map upside down] in search of [treasure|a short cut|a lost {stock trinket}]."
  - "{?talks}{!seat}{@foe} with [a summons|an invitation|a warning] from {@boss}, [to be answered within the hour|learnt by heart and half forgotten|for the first strangers met]."
  - "{?talks}{!folk}{!seat}{@foe}[ from {@home}|], [following|keeping pace with|watching] the party from beyond the light, and asking for [names|news|a taste of blood|the date]."
  - "{?talks}{!folk}{!seat}{@foe}[ from {@home}|], [mimicking|borrowing] the voice of [a lost child|a hurt {stock trade}|one of the party], to [lure someone away|see who answers]."
  - "{?talks}{!folk}{!seat}{@foe}, [dragging|carrying|searching] a dead {stock trade}, and [unwilling to share|ready to sell the boots|in a good mood]."
  - "{?talks}{?seat}{@foe}, none other than {@boss}, [pacing the bounds|looking for a lost {stock trinket}|out for food], so that {@home} is empty for {stock few} turns."
  - "{?mindless}{@foe}[ from {@home}|], [marching|shuffling|pacing] an old round with [a dead lantern|an empty tray|a furled {stock colour} flag], and harmless unless [blocked|touched|spoken to]."
  - "{?mindless}{@foe}[ from {@home}|], [dragging|carrying] a dead {stock trade}, whose purse still holds [2d6|3d6] gp."
  - "{?mindless}{@foe}[ from {@home}|], [standing stock still|facing the wall|lying in the passage] until [a light passes|someone speaks|the last of the party is by]."
  - "{?mindless}{@foe}[ from {@home}|], [sweeping|scrubbing|mending] the passage with [bare hands|a worn-out {stock tool}], and violent towards [anyone who drops anything|muddy boots]."
  - "{?animal}{!seat}{@foe}[ from {@home}|], [following|drawn by] the smell of [the party’s rations|blood|lamp oil], and [easily bought off with food|shy of fire|slow to give up]."
  - "{?animal}{!seat}{@foe}[ from {@home}|], [dragging|worrying at|feeding on] {a} {stock trade}’s pack, which still holds {a} {stock tool}."
  - "{?animal}{!seat}{@foe} [fleeing|bolting] from [something larger|smoke|a falling stone], straight [through|at|past] the party[ towards {@home}|]."
  - "{?animal}{!seat}{@foe}[ from {@home}|], [asleep|lying still|at rest] [across the passage|just round the corner], and roused by [any light|clinking mail|a raised voice]."
  - "{?animal}{!seat}{@foe}[ from {@home}|], [hurt|singed|half starved], and [savage if cornered|leaving a trail that is easy to follow|desperate enough to attack]."
  - "{?animal}{!seat}{@foe}[ from {@home}|], tangled in [a net|a washing line|a snare] hung with {stock metal} bells that will [bring others in a turn|spoil any surprise]."
  - "{?growth}{@foe}[ from {@home}|], [inching|creeping] towards [warmth|the nearest light|the smell of food], with {a} {stock metal} {stock trinket} stuck to {@foe.them}."
  - "{?growth}{@foe}[ from {@home}|], [filling the passage|motionless at a corner|spread over a dead {stock trade}], and [slow to notice anyone|easily outrun|shy of salt]."
  - "{!talks}{?seat}{@foe}, the one called {@boss}, [prowling|ranging] far from {@home}, which is empty for {stock few} turns."
  - "{?talks}{?seat}{@boss}, {@foe}, [on the way to spy on|back from shouting at|laying a trail of bait for] {@rival}, and [glad of an ally|in a foul mood|carrying something that drips]."
  - "{?talks}{?seat}{@boss}, {@foe}, [humming|muttering|limping] along with a bag of {stock food}, and [ready to haggle|unwilling to fight here|keen to be seen home]."
  - "{?talks}{?seat}{@boss}, {@foe}, [asleep|sulking|lying in wait] [in a side turning|against the wall], with {a} {stock metal} {stock trinket} in one fist."
  - "{?talks}{!folk}{!seat}{@foe}[ from {@home}|], [sniffing|casting about] for [the party’s trail|an escaped {stock trade}], and [thrown off by pepper|slowed by any dropped trinket|ready to trade news of it]."
  - "{?talks}{!folk}{!seat}{?foe.lone}{@foe}[ from {@home}|], [wrapped in {a} {stock trade}’s cloak|hooded like a pilgrim] and asking, [hoarsely|too politely], for [the way out|a light|company]."
  - "{?talks}{!folk}{!seat}{@foe}[ from {@home}|], [hurt|singed|limping] after a brush with {@rival}, and [willing to talk|eager for allies|in need of a meal]."
  - "{?mindless}{@foe}[ from {@home}|], [tangled in|trailing] [a rope|a curtain|a net] that has swept up {a} {stock tool} and {a} {stock garment}."
  - "{?mindless}{@foe}[ from {@home}|], [beating|pushing|scratching] at a blank wall where [a way once was|something squeaks], and slow to turn round."
  - "{?animal}{!seat}{@foe}[ from {@home}|], [chasing|closing on] {a} [shrieking|limping|barefoot] {stock trade}, who will [pay 10 gp|carry a pack|swear anything] for a rescue."
  - "{?animal}{!seat}{@foe}[ from {@home}|], [drinking at|stirring up] a puddle of spilt {stock drink}, and [unsteady|drowsy|quarrelsome]."

dungeon leavings:
  - Each holds {stock junk} and, [1|2] in 6, {a} {stock fine} {stock trinket} worth [2d6|3d6] gp.
  - Each has {stock junk} on top and, [1|2] in 6, [3d6 gp|{a} {stock tool}|a flask of {stock drink}] underneath.

dungeon secret doors:
  - Each is marked by a small {stock animal} [scratched|cut|painted] [at knee height|near the roof|beside it], and opens when that is [pressed|struck|rubbed].

dungeon portcullises:
  - Each is [rusted|warped|clogged with grit], and takes [two|three] people to lift, with a [shriek|rumble|clatter] that calls for a wandering roll.
  - Each lifts to [two|three] people’s strength, and [drops|crashes down|slides shut] again [at once|in a round|in a minute] unless it is [propped|wedged|spiked].

dungeon stuck doors:
  - Each gives to [a shoulder|a kick] on 2 in 6, or to a crowbar at once, and every failure [calls for a wandering roll|warns whatever is beyond].

dungeon spare keys:
  - Where no room holds a door’s key, it lies [under a stone|on the lintel|in a crack] within reach of that door, and a turn’s search finds it.
