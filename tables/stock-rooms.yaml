# What is seen in the rooms of a stocked dungeon. A job replaces any table by name, with `tables:`.
# docs/stocking.md tells the form. The dice deal from these lists, so they are frozen.

# The chief thing in a room, and at times a lesser one. Each is a clause. `story`, `trace` and `setting` hold while their
# tables have something new.
room sights:
  - "{@first}, and {@second}{!long}."
  - "{@first}; {@second}."
  - "{!second}{@first}."
  - "{!second}{?story}{@first}."
  - "{!second}{?setting}{?thing}{room settings}, {@first}."
  - "{!second}{?story}{@first}; {room story details}."
  - "{!second}{?story}{!long}{@first}, and {room story details}."
  - "{!second}{?trace}{@first}; {room traces}."
  - "{!second}{!story}{!trace}{@first}[; |{!long}, and ]{room details}."

stock some:
  ["{?one}{a}", "{!one}{@count}"]

room details:
  - "[a faint|a steady|a fitful] draught [tugs at|stirs] any flame"
  - "[mould|damp|nitre] [furs|streaks|spots] the [walls|roof]"
  - "[woodlice|silverfish|white crickets|earwigs] [scatter|pour away|hide] from the light"
  - "[moths|gnats|small flies] [mob|circle|gather at] any lantern"
  - a tally of [eleven|forty|ninety] days is [scratched|cut] [by the way in|low on the wall]
  - "{?built}a frieze of {stock motif} [runs overhead|is flaking away|shows through the grime]"
  - "{?built}[scraps|tatters] of hangings [cling to|rot on] the walls"
  - "{?built}{@builder.first}’s {@badge} badge is [cut|painted] over the way in"
  - "{?wild}[water|lime] [drips|seeps|trickles] from [a crack|the roof]"
  - "{?wild}a vein of [quartz|fool’s gold|mica|rust] [glints in|runs through|streaks] the roof"
  - "{?wild}fossil [shells|ferns|fish] [stud|show in] the [walls|roof]"

# Phrases that go before the chief thing.
room settings:
  - "{?wild}[under|beneath] a [cloud|scatter] of glow-worms"
  - "{?wild}past a [lip|fold|bulge] of [wet|glassy] flowstone"
  - "{?band.folk}past a “[Keep out|Turn back|Go away]” sign put up by {@band}"
  - "{?craft.coins}past a heap of [lead shavings|coin clippings]"
  - "{?craft.poisons}behind a [faded|peeling] warning to touch nothing"
  - "{?craft.stars}under a painted [comet|eclipse|zodiac]"
  - "{?craft.heresy}under the [gaze|stare] of a painted {@badge}"
  - "{?craft.smuggling}past a stack of empty [kegs|bottles]"
  - "{?craft.clockwork}under a [stopped|handless] clock"
  - "{?craft.beasts}beyond a [broken|gnawed] feeding trough"
  - "{?craft.loans}under a [painted|faded] table of interest"
  - "{?craft.bells}under a [cracked|tongueless] bell"
  - "{?craft.war}under a row of [rusty|dented] helmets"
  - "{?fall.flood}beyond a bank of [silt|wrack] from the old flood"
  - "{?fall.fire}past a heap of charred [beams|planks]"
  - "{?fall.plague}beyond a sheet that was hung against the fever"
  - "{?fall.siege}behind the [wreck|stump] of a barricade"
  - "{?fall.curse}beyond a drift of salt"
  - "{?fall.mutiny}past a heap of [torn|trampled] livery"
  - "{?fall.quake}under a roof that the earthquake [cracked|tilted]"

# By the furniture. {n} is how many of it the map shows.
room with nothing:
  - "{?built}the floor is [littered|strewn] with {stock junk}"
  - "{?built}[pale patches|scrapes|bolt holes] [show|mark] where furniture once stood"
  - "{?built}the [vault|ceiling] is [low|high|ribbed] and [sooty|cracked|whitewashed]"
  - "{?wild}the roof [dips low|rises out of sight|sags] over a floor of [gravel|clay|bare rock]"
  - "{?wild}the rock is [worn smooth|scalloped|fluted] by [old floods|long dripping]"
room with lava:
  - lava [heaves|crusts and cracks|bubbles] [in the floor|below]
  - the glare of lava [fills the place|reddens the roof]
room with chasm:
  - the floor [drops away|falls sheer|opens] into [darkness|a cold gulf]
room with water:
  - "[deep|clear|cold] water [lies|stands] [perfectly still|under a skin of dust|without a ripple]"
  - "[drips|small bubbles] [ring|trouble] a [deep|cold|dark] pool"
room with ship:
  - a [tarred|painted|worm-eaten] ship rests here
room with throne:
  - "{stock some} {stock stone} {throne|thrones} {is|are} [carved|inlaid] with {stock motif}"
room with altar:
  - "{stock some} {stock stone} {altar|altars} {is|are} [carved|painted] with {stock motif}"
  - "{stock some} {altar|altars} to [{?craft.heresy}the {@badge} god|{!craft.heresy}a forgotten god] {is|are} [crusted with wax|stained with wine|worn by kisses]"
  - "{stock some} [low|cracked|rough|plain] {altar|altars} {stands|stand} [forgotten|neglected|undisturbed]"
room with sigil:
  - "a magic circle is [drawn|traced|laid out] on the floor in [chalk|wax|paint]"
room with effigy:
  - "[{a figure lies|figures lie}|{a sleeper lies|sleepers lie}] carved on {stock some} {stock stone} {tomb|tombs}"
  - "{stock some} {stock stone} {tomb|tombs} {bears|bear} {a likeness|likenesses} of the dead"
room with tomb:
  - "{stock some} [plain|narrow|heavy|old] {coffin|coffins} {lies|lie} [in the gloom|in the dust]"
  - "the {name|names} on {stock some} {stock stone} {coffin|coffins} {has|have} [worn away|been chiselled off]"
  - "[dust|lime|candle wax] [lies thick on|crusts] {stock some} [plain|narrow|lead-lined] {coffin|coffins}"
room with robbed:
  - the lid of [a|an old] coffin has been [forced|levered off|smashed]
room with fountain:
  - water [trickles|spouts|dribbles] from a [pipe|carved {stock emblem}] into a basin
  - "{a} {stock stone} basin [brims|runs over] with [cold|clear|sweet] water"
room with well:
  - a well with {a} {stock stone} rim drops [twenty|thirty|sixty] feet to water
  - "a [dented|leaky|rusty] bucket [hangs over|stands by] a [deep|mossy|narrow] well"
room with statue:
  - "{?one}{a} {stock stone} statue of [{@builder.first}|{a} {stock figure}] [faces the way in|stands here|leans a little]"
  - "{?one}{a} [faceless|headless|cobwebbed|battered] statue [stands|waits|looms] in the gloom"
  - "{!one}{@count} statues show [{@builder.first}|{!builder}one person] [at different ages|in different moods|in different poses]"
  - "{!one}{@count} [faceless|headless|cobwebbed|battered] statues [stand|wait|loom] in the gloom"
room with furnace:
  - "{a} [brick|soot-caked|{stock stone}] furnace [glows|ticks|mutters] with heat"
room with anvil:
  - "{stock some} [pitted|dented|scarred] {anvil|anvils} {stands|stand} in a litter of [scale|horseshoes|bent nails]"
room with cauldron:
  - "a [dented|great|blackened] cauldron is [crusted|streaked|caked] with [soot|old sludge]"
room with cage:
  - "{stock some} [iron|heavy|narrow] {cage|cages} {is|are} [scabbed with rust|bent out of true|tied with rags]"
room with tent:
  - "{stock some} [patched|hide|sagging] {tent|tents} {is|are} [pegged to cracks|weighted with stones|badly pitched]"
room with cart:
  - a cart with [a split wheel|no tailboard|one shaft] stands [idle|askew|abandoned]
room with boat:
  - a [leaky|tarred|hide] boat [waits|lies] with [one oar|a pole|a bailer] in it
room with bed:
  - "{stock some} {bed|beds} {is|are} [spread|heaped] with [moth-eaten blankets|mangy furs|damp sacking]"
  - "[stuffing|wool|goose down] [leaks|bursts] from {stock some} [narrow|sagging] {bed|beds}"
room with desk:
  - "{a} [ink-stained|sloping|worm-eaten] desk is [littered|piled] with [split quills|dry inkpots|{@builder.first}’s papers]"
room with spiral:
  - "{a} [worn|narrow|{stock stone}] stair winds [out of sight|into the dark]"
room with stair:
  - "[worn|steep|slimy|{stock stone}] steps lead [out of sight|into the dark]"
room with toadstool:
  - "[spotted|fleshy|swollen] toadstools [stand|rise|lean] [taller than a man|as high as the roof|like pillars]"
room with crystal:
  - "[sharp|cloudy|glassy] crystals [jut|sprout|bristle] from the rock"
  - crystals [as long as an arm|as thick as a wrist|as sharp as knives] [throw back|split|scatter] the light
room with eggs:
  - "[leathery|speckled] eggs the size of [loaves|fists|heads] lie in a clutch"
room with web:
  - "[grey|dusty|dewy] web, as thick as [cord|a finger], [spans|hangs across] the place"
room with menhir:
  - "{stock some} [lichened|leaning|tall] {stone|stones} {stands|stand} on end"
room with coins:
  - coins [lie heaped|glint|lie in drifts] [under the dust|on the floor]
room with table:
  - "{stock some} [scarred|heavy|greasy] {table|tables} {is|are} [ringed with cup marks|cut with names|thick with dust]"
  - "[rinds|crumbs|wax drips] [cover|litter] {stock some} [oak|rickety|plank] {table|tables}"
room with shelf:
  - "{?desk}shelves [sag under|are crammed with|spill] [swollen ledgers|mildewed books|bundled letters]"
  - "{!desk}[warped|dusty|deep] shelves hold [a few books|old papers|little but cobwebs]"
room with rack:
  - "[rusty|bent|old] weapons [stand|lean|rest] in {stock some} {rack|racks}"
room with cask:
  - "{stock some} [oak|iron-hooped|great|dusty] {cask|casks} [{stands|stand}|{rests|rest}|{lies|lie}] [in the damp|on chocks|under cobwebs]"
room with flasks:
  - flasks of murky [liquid|syrup|sediment] [stand in rows|crowd together|fume gently]
room with skeleton:
  - "{stock some} {skeleton|skeletons} in [rags|scraps of wool|a few rusty buckles] {lies|lie} [full length|curled up]"
room with urn:
  - "{stock some} [clay|plain|stone|sealed] {urn|urns} [{stands|stand} [in the gloom|undisturbed|under cobwebs]|{gathers|gather} dust]"
  - "{stock some} [tall|squat|dusty] {urn|urns} [{is|are} full of|{holds|hold}] ashes"
room with chest:
  - "{stock some} [iron-bound|leather|painted|oak] {chest|chests} {stands|stand} [shut|under a film of dust|with {its|their} {lid|lids} down]"
room with crate:
  - "{stock some} [nailed|roped|mouse-gnawed|warped] {crate|crates} [{stands|stand} [in the damp|forgotten|unopened]|{gathers|gather} dust|{bears|bear} {@builder.first}’s [mark|brand|initials]]"
room with campfire:
  - "[blackened|cracked|sooty] stones [ring|edge|surround] [a|a shallow|a small] fire pit"
room with hearth:
  - "[soot|grease|ash] [cakes|streaks] {a} [wide|brick|{stock stone}] hearth"
room with barrels:
  - "[tarred|dusty|iron-hooped] barrels stand [together|nearby|in a huddle]"
room with sacks:
  - "[damp|mouldy|patched] sacks [slump together|lie in a pile]"
room with chains:
  - "[rusty|greased|heavy] chains [hang from|are stapled to] the wall"
room with skull:
  - "{stock some} [old|cracked|painted] {skull|skulls} {grins|grin} at [the way in|nothing]"
room with mosaic:
  - "a star of [tiles|glass|pebbles] is [inlaid|set] in the floor"
room with fungus:
  - "[soft|slimy|fleshy] fungus [grows|bulges|sprouts] [from every crack|in tiers|in clumps]"
room with stalagmite:
  - "{stock some} [wet|milky|knobbed|squat|glistening] {stalagmite|stalagmites} {rises|rise} [to waist height|like {a candle|candles}]"
room with pick:
  - a [worn|blunt|rusty] pick lies where it was [dropped|thrown down]
room with rubble:
  - "[loose|dusty|jagged|damp|old] rubble [lies in heaps|lies knee-deep|lies where it fell|lies everywhere|shifts underfoot]"
room with bones:
  - "[gnawed|split|old|mouldy] bones [lie scattered|are heaped up|crunch underfoot]"
room with straw:
  - "[sour|flattened|flea-ridden|damp] straw [makes a bed|lies in a heap]"
room with brazier:
  - "{stock some} [iron|bronze] {brazier|braziers} {burns|burn} with an undying flame"
room with candles:
  - "[tallow|beeswax] candles [burn by some old charm|burn and never shorten]"
room with pew:
  ["[worm-eaten|hard|carved] pews stand in rows"]
room with column:
  - "{stock some} [plain|squat|fluted|cracked|slender] {column|columns} [{rises|rise} to|{holds|hold} up] the roof"

# By the room's design, where its furniture alone would mislead or say too little.
room temple:
  - "{!side}[worm-eaten|oak|overturned] pews face an altar and {a} {stock stone} god with the head of {a} {stock emblem}"
  - "{?side}{a} {stock stone} god with the head of {a} {stock emblem} [towers|stoops] over an altar"
room fountain court:
  - a fountain in the shape of {a} {stock emblem} [plays|splashes|spouts] into {a} {stock stone} basin
room throne room:
  - "{a} {stock stone} throne [carved|inlaid] with {stock motif} stands on a dais between braziers"
room baths:
  - steps go down into a [warm|steaming] pool [tiled|painted] with {stock motif}
room feast hall:
  - "dusty places are laid [for a feast|for a wedding] before a great fireplace"
room library:
  - "[tall|leaning|oak] bookcases full of [sermons|lawsuits|almanacs|herbals] [flank|tower over] a reader’s desk"
room forge:
  - anvils stand before a [hot|glowing] furnace [shaped like|with the head of] {a} {stock emblem}
room prison:
  - "{!side}barred cells line the hall, with [names|tallies|prayers] [scratched|rubbed] into every wall"
  - "{?side}iron cages [hang|creak|turn] [from the vault|high overhead]"
room arena:
  - tiers of {stock stone} seats look down on a ring of [stained|raked|trampled] sand
room summoning hall:
  - candles ring a great circle of [dyed wax|coloured salt]
room treasury:
  - coins lie heaped on and round {a} {stock stone} plinth, between [bays|niches] full of chests
room wine cellar:
  - "[great|oak|dusty] casks lie in rows under a [low|dripping] vault"
room cistern:
  - a [plank|slimy|sagging] bridge crosses [deep|cold] water
room crypt:
  - "[plain|narrow|dusty] coffins lie on both sides of a lord’s effigy"
room mausoleum:
  - "{!side}four {stock stone} knights lie with their feet to a statue"
  - "{?side}{a} {stock stone} knight lies under a [painted|cracked] dome"
room ossuary:
  - hundreds of skulls are stacked [by size|in patterns|with care]
room ship burial:
  - a chieftain lies in a [gilded|carved|painted] longship
room embalming hall:
  - three bodies lie [half wrapped|dried to the bone|tagged by the toe] on {stock stone} slabs
room royal tomb:
  - "{stock stone} effigies of a king and queen lie with [their faces turned apart|their hands joined]"
room minotaur’s lair:
  - a bull’s head of [bronze|stone] is set in the floor among [gnawed|split] bones
room heart of the maze:
  - a second maze is [inlaid|traced] in the floor in [brass|tile]
room chess room:
  - "{stock stone} chessmen [as tall as people|the height of a door] stand on a chequered floor in mid game"
room well shrine:
  - candles burn round a [deep|mossy] well [carved|ringed] with {stock motif}
room reading nook:
  - shelves [sag under|are crammed with|spill] [swollen ledgers|mildewed books|bundled letters]
room knight’s tomb:
  - "{a} {stock stone} knight [lies on his tomb|lies with his visor raised|lies cross-legged] and holds a real sword"
room colossus:
  - "{a} {stock stone} {stock figure} [stands|towers] as high as the vault"
room wizard’s study:
  - a circle is [chalked|painted|burnt] on the floor among shelves of [star tables|grimoires|notebooks]
room torture chamber:
  - a skeleton lies [strapped|chained|stretched] on a [rack|bench] beside a cage and a brazier
room vigil room:
  - a dried body is laid out on [linen|velvet|wool] between undying candles
room weeping statue:
  - the tears of {a} {stock stone} {stock figure} [fill|drip into] a basin
room three sisters:
  - three {stock stone} women [stand|wait] in niches [with their eyes shut|in carved veils|as if listening]
room false vault:
  - "{?side}[spikes|iron spikes] have been hidden in {a} [bare|iron-studded] strongroom"
  - "{!side}{a} [gilded|iron-bound|painted] chest [stands|is displayed] in plain view, and is empty"
room blind end:
  - the passage [ends|stops short] at {a} [blank|rough|damp] wall
room spiked floor:
  - a dead {stock trade} lies [face down|curled up|sprawled] on the floor
room sinkhole:
  - "{?wild}the floor [falls away|steps down] in [wet|crumbling|slick] ledges to a black hole"
  - "{?built}the floor [sags|dips] [on both sides|to left and right]"
room underground lake:
  - "{!side}stepping stones cross [deep|glassy] water to a statue[ of {@builder.first}|{!builder}], and a boat is moored nearby"
  - "{?side}a rope bridge [sags|hangs] over [deep|glassy] water and a drifting boat"
room chasm:
  - a rope bridge [sways|sags|creaks] over a drop of [sixty|ninety|two hundred] feet
room lava pit:
  - a [scorched|smoking|sagging] rope bridge [sways|hangs] over lava
room lava lake:
  - a causeway leads over [heaving|crusted|spitting] lava to {a} {stock stone} altar
room stone circle:
  - "[tall|lichened|leaning] standing stones ring a [low|rough|stained] altar"
room mine:
  - a cart of [ore|spoil] waits on [rusty|buckled|greased] rails among dropped picks
room raiders’ camp:
  - "[patched|hide] tents [stand|huddle|sag] round a fire"
room dragon’s lair:
  - "{?resident}the rock is [scorched|rubbed smooth|glazed] all round a heap of coins"
  - "{!resident}a long-dead dragon, [dried to leather|turned to stone|crusted with lime], lies on its coins"
room spider’s lair:
  - "{?resident}one [grey|dusty|dewy] web hangs across the cave"
  - "{!resident}the husk of a huge spider hangs in a [grey|dusty|torn] web"

# What a design's name or note promises. It follows the first sentence, whatever else the room holds.
stock captive:
  - "{a} [thirsty|hoarse|bruised] {stock trade} called {stock first names}, who [will carry a torch for a share of the loot|promises {@fee} for an escort home|is a wanted thief, and runs off with a purse if not watched|has a family that would pay {@fee} for a rescue]"
stock first names:
  [Wat, Tib, Hodge, Sukey, Perkin, Dot, Lob, Gilly, Nat, Mab, Jankin, Sib, Col, Bess, Dob, Kit, Pip, Moll, Sim, Tuck]
room cell too:
  - "{?bones}A prisoner’s bones [clutch|hide|lie on] {a} {stock metal} {stock trinket}, with a note that offers {@fee} to whoever takes it home."
  - "{?bones}The prisoner died [digging|scraping at the mortar], a hand’s breadth from a hollow that holds {@fee}; finishing the job takes [a turn|two turns] and a blade."
  - "{?bones}If given [water|a decent burial|a kind word], the prisoner’s bones [whisper|rap out] one true answer about this place."
  - "{?straw}{!bones}Under the straw is {a} {stock fine} {stock trinket} worth {@fee}, wrapped in a [signed|written] confession to stealing it. The paper would [free|clear] a servant who was gaoled for that theft."
  - "{?straw}{!bones}Chained in the straw is {stock captive}."
  - "{?straw}{!bones}The straw hides a set of lockpicks and a purse of {@fee}, and is full of [lice|fleas|mites]: whoever searches it by hand must save or [scratch|itch], at −1 to hit, until bathed."
room larder too:
  ["In the cage is {stock captive}."]
room gaol too:
  - One cage holds {stock captive}. The key [hangs|dangles|has been left] [just out of reach|on the other cage|on a high hook].
room prison too:
  ["The only living prisoner is {stock captive}."]
room oubliette too:
  - A [winch|windlass|crank] lowers the cage [twenty|thirty] feet to the bones of {a} {stock trade}, who still has {@fee}; on 1 in 6 it jams at the bottom.
  - From the shaft below the cage comes the voice of {stock captive}.
  - The cage bears [one person|one person without armour], and [drops|plunges] under any more weight, for {@sting}; at the foot of its shaft [lies|glints] {a} {stock fine} {stock trinket} worth {@fee}.
room three sisters too:
  - Paid with [a secret|a lock of hair|a song|a drop of blood], the [left|middle|right] one gives [one true answer|a yes or a no|an answer in rhyme] a day, while the others [lie|giggle|only sigh].
room statue too:
  - Asked anything about this place, the statue replies [truly|with yes or no|in rhyme], and then [sleeps for a year|screams for a minute].
room holy well too:
  - The water lifts a curse once for each drinker, but whoever [comes back for more|fills a flask|washes in it] {stock bane}.
room knight’s tomb too:
  - The blade is [silvered|damascened] and worth {@fee}, and comes free for anyone who [asks politely|leaves another|swears to use it well]; anyone who just pulls it {stock bane}.
  - The fingers [open|loosen] for anyone who [reads the name aloud|kneels for a turn|cleans the tomb], and the sword, worth {@fee}, [rings|drags|trembles] when its bearer runs from a fight.
  - The blade is rusted through, but the pommel [unscrews|twists off] to show {a} {stock fine} {stock emblem} worth {@fee}, and whoever takes it without a prayer {stock bane}.
room spiral stair too:
  ["{room stair too}"]
room back stair too:
  ["{room stair too}"]
room stair too:
  - "[Twenty|Thirty|Forty] steps along, where the way is blocked, {a} {stock trade}’s pack holds {@fee}; the steps are [slimy|crumbling], and anyone unroped must save or fall for {@sting}."
  - "The [fifth|ninth|twelfth] step [sounds hollow|is loose|is newer than the rest], and hides {@fee}; unless it is wedged, lifting it tips the lifter down the stair for {@sting}."
  - "A [cord|line|chain] tied to the first step hauls up a [basket|bucket|net] with {a} {stock fine} {stock trinket} worth {@fee}, but snaps unless it is raised slowly."
room nest too:
  - The eggs will hatch into harmless blind [lizards|newts] {stock few} days after they are moved, and [an alchemist|a showman] would pay {@fee} for them before that.
  - "One egg is [rocking|cheeping|cracking], and hatches a winged [newt|toad|lizard] that adopts whoever feeds it, hisses at [traps|liars|poison], and eats a ration a day."
  - "The eggs are [rotten|addled], and each bursts in a stench that [clears a room for a turn|hides any trail]; a careful person can carry [two|three], until the first fall."
  - One egg is of painted stone, and unscrews to show a gem worth {@fee}; the rest burst for {@sting} if squeezed.
room crystal vein too:
  - The [best|largest|clearest] crystals are worth {@fee} to [a jeweller|a wizard|a lens grinder], but shatter unless they are [cut|chipped] out slowly, over an hour.
  - "One [long|flawless|twinned] crystal, worth {@fee}, [rings|sings|whines] at any sound, and the rest [take up the note|join in]. Unless it is [muffled|wrapped|greased] first, whoever [cuts|breaks|prises] it out is deaf for [an hour|a day]."
room hermit’s cave too:
  ["{room raiders’ camp too}"]
room raiders’ camp too:
  - "{?band.folk}{?band.several}The camp belongs to {@band}, who take turns to [sleep|cook] here. Spare [cloaks|hoods] in the bedding would disguise {stock few} people in poor light, but are missed within the hour."
  - "The fire is fed by a seep of rock oil, and has outlasted the [robbers|looters] who camped here. Their bedding hides {@fee}, and [lice|fleas] that put a searcher at −1 to hit until bathed."
  - "The camp is that of a lame [robber|looter], who hides in the bedding and feeds the fire for comrades who never came back. He will give {@fee} to be carried out, and shoots for {@sting} at anyone who [rummages|starts looting]."
room fungus bed too:
  - "The [ribbed|spotted|flat] caps make {stock few} days’ food. The [pointed|hollow] ones, which the slugs have left alone, do {@sting} to an eater."
  - "{?band.folk}This is the garden of {@band}, with [labels|a scarecrow] to prove it. The crop would feed the party for {stock few} days, but picking it ends any truce."
  - "The fungus [puffs|smokes] when [touched|brushed], and anyone within a pace must save or sleep for a turn. [A steady hand|A masked picker|Anyone with tongs] can [bag|gather] {stock few} caps to [throw|use as bombs]."
room dragon’s lair too:
  - "{!resident}Its teeth are worth {@fee}, and take [an hour|a crowbar] to pull."

# For a room that has no name, or whose name is taken.
room renamings:
  ["{room epithets} {@room}"]
room epithets:
  [old, dim, musty, stale, bleak, gloomy, grimy, shabby, murky, dreary, sombre, dingy, ancient, drab]
room names:
  - "{?built}[chamber|hall|vault|side room|antechamber|undercroft]"
  - "{?wild}[cave|cavern|grotto|hollow]"
  - "{?altar}[chapel|shrine|sanctum]"
  - "{?tomb}[crypt|burial vault]"
  - "{?bed}[sleeping room|dormitory]"
  - "{?shelf}[book room|archive]"
  - "{?well}well room"
  - "{?water}pool room"
  - "{?statue}statue room"
  - "{?column}pillared hall"
  - "{?barrels}[store|cellar]"
room names for oubliette:
  [drop cell, forgetting place, hanging cage, shaft, gibbet room]
room names for stair:
  [back steps, old descent, lost steps, cellar stair, blind stair]
room names for spiral stair:
  [winding stair, corkscrew, newel stair, turret stair]
room names for forgotten altar:
  [nameless altar, old god’s room, cold altar, lapsed shrine]
room names for false vault:
  [decoy vault, fool’s treasury, bait room, sham strongroom]
room names for weeping statue:
  [mourner, basin of tears, weeper, widow’s basin]
room names for kitchen:
  [scullery, cookhouse, pot room, back kitchen]
room names for armoury:
  [arsenal, arms store, weapon room]
room names for storeroom:
  [stores, stockroom, cellar, provision room]
room names for guardroom:
  [watch room, wardroom, mess, guard post]
room names for bunkroom:
  [dormitory, servants’ room, billet]
room names for crystal vein:
  [crystal seam, bright lode, spar cave, gem pocket]
room names for fungus bed:
  [mushroom patch, mould garden, spore cave, cap grove]
room names for nest:
  [hatchery, clutch, brood cave, egg cave]
room names for larder:
  [meat safe, cage cave, pen, live store]
room names for idol:
  [stone god, old god, graven image, cult cave]
room names for cave shrine:
  [rock altar, rough chapel, holy cave]
room names for hunter’s pit:
  [game trail, bone run, trapper’s cave]
room names for bone store:
  [charnel, skull room, bone hole]
room names for urn store:
  [ash room, urn cellar, jar room]
room names for knight’s tomb:
  [champion’s tomb, marshal’s tomb, captain’s tomb]
room names for family vault:
  [kin vault, cousins’ vault, second vault]
room names for burial hall:
  [coffin hall, long vault, lych hall]
room names for columbarium:
  [urn walk, ash gallery, urn passage]
room names for vigil room:
  [wake room, laying-out room, watch chapel]
room names for crawl:
  [squeeze, creep, low way]
room names for damp hole:
  [seep, rot hole, fungus nook]
room names for niche:
  [statue niche, recess, watcher’s niche, saint’s corner, stone sentinel, image niche, embrasure]
room names for blind end:
  [dead end, false passage, stub, unfinished passage, wrong turning, fool’s end]
room names for cell:
  [lock-up, hole, pen, penitent’s cell, debtor’s cell, coop, holding cell]
room names for wayside shrine:
  [votive nook, pilgrim’s corner, prayer niche, vigil light, mourner’s nook]
room names for alcove:
  [statue bay, twin statues, stone pair, facing figures]
room names for closet:
  [cupboard, lumber room, box room, pantry, junk room]
room names for shrine:
  [oratory, chantry, sanctum, prayer room, side chapel]
room names for cave-in:
  [roof fall, collapse, fallen vault, ruined bay]
room names for grave:
  [sepulchre, burial bay, resting place, pauper’s tomb]
room names for spring:
  [spout, conduit, drinking place, lavabo]
room names for sentry box:
  [guard niche, watch nook, picket, porter’s lodge]
room names for urn shelf:
  [ash niche, cinerary, urn bay]
room names for buttery:
  [cask store, ale store, tap room]
room names for reading nook:
  [book bay, carrel, muniment room]
room names for choke:
  [boulder choke, rock plug, squeeze, scree]
room names for damp hollow:
  [seep, mouldy pocket, rot hole, fungus nook]
room names for burrow:
  [scrape, sleeping hole, hidey-hole, lair]
room names for vug:
  [crystal pocket, glitter hole, druse, spar nook]
room names for drips:
  [stone teeth, drip hole, lime pocket, stumps]
room names for old working:
  [trial dig, spent seam, miner’s end, heading]
room names for dripping cave:
  [stone forest, weeping cave, cave of pillars, lime grotto, rain cave]
room names for rockfall:
  [breakdown, boulder cave, shattered cave, rock slip, fallen cave]
room names for pool:
  [tarn, sump, black water, still water, mere]
room names for den:
  [gnawing place, bone cave, midden, feeding place]
room names for cache:
  [stash, smugglers’ store, hideaway, supply cave]
room names for old camp:
  [bivouac, fire pit, squatters’ cave, camp site]
room names for vestibule:
  [lobby, anteroom, star chamber, porch]
room names for well room:
  [well head, draw well, water room]
room names for watch post:
  [brazier room, beacon room, warming room]
room names for crossing:
  [junction, meeting of ways, waymark]
room names for font:
  [basin room, washing place, stoup]
room names for chapel:
  [oratory, chantry, lady chapel, private chapel]
room names for gallery:
  [long gallery, walk, cloister]
room names for hidden hoard:
  [secret vault, strongroom, miser’s hole, bolt-hole]
room names for three sisters:
  [three aunts, three widows, three gossips, three brides]
