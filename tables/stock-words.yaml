# The small words of a stocked dungeon, which its other tables draw on. A job replaces any table by name, with `tables:`.
# docs/stocking.md tells the form. The dice deal from these lists, so they are frozen.

# After "a" or "an".
stock metal:
  [brass, bronze, copper, iron]
stock fine:
  [silver, gold, electrum, ivory, jet, amber, jade, gilt, enamelled, crystal, coral, onyx]
stock stone:
  - "[plain|worn|rough|dusty] stone"
  - "[{?fall.fire}sooty|{?fall.flood}silt-stained|{?fall.curse}salt-crusted|{?fall.quake}cracked|old] stone"
stock colour:
  [red, green, blue, yellow, black, white, grey, violet, brown, orange]
stock animal:
  [boar, stag, heron, wolf, owl, ram, hare, toad, carp, raven, bear, fox, eel, hound, bee, swan, otter, moth, goat,
   crab]
stock emblem:
  ["{@badge}", "{!badge}{stock animal}"]
stock figure:
  - "{?craft.coins}[king|moneyer]"
  - "{?craft.poisons}[physician|cup-bearer]"
  - "{?craft.stars}[stargazer|sky god]"
  - "{?craft.heresy}{@badge}-headed [priest|prophet]"
  - "{?craft.smuggling}[sailor|sea captain]"
  - "{?craft.clockwork}[clockmaker|jointed servant]"
  - "{?craft.beasts}[beast tamer|huntsman]"
  - "{?craft.loans}[debtor|bailiff]"
  - "{?craft.bells}[bell-ringer|bell-founder]"
  - "{?craft.war}[soldier|standard bearer]"
  - "{!badge}[robed|hooded|armed] figure"
stock trade:
  [looter, treasure hunter, burglar, miner, mapmaker, rat-catcher, poacher, deserter, explorer, scout]
stock tool:
  [crowbar, mallet, hand saw, spade, grapnel, chisel, lantern, hatchet, ten-foot pole, hand mirror, file, boathook,
   trowel, hand drill, pulley block, mattock]
stock trinket:
  [thimble, spoon, bell, buckle, whistle, comb, ring, button, hairpin, medal, locket, needle case]
stock garment:
  [boot, glove, hat, cloak, scarf, belt, hood, stocking]
stock part:
  [hand, foot, ear, thumb, knee, elbow]

# With no article.
stock motif:
  - "{?craft.coins}[crowns|coins|kings’ heads]"
  - "{?craft.poisons}[hemlock leaves|vipers|poppies]"
  - "{?craft.stars}[stars|moons|comets]"
  - "{?craft.heresy}{@badge} [heads|masks]"
  - "{?craft.smuggling}[kegs|anchors|sails]"
  - "{?craft.clockwork}[cogs|dials|springs]"
  - "{?craft.beasts}[fighting beasts|claws|whips]"
  - "{?craft.loans}[purses|tally marks|coins]"
  - "{?craft.bells}[bells|notes of music]"
  - "{?craft.war}[banners|marching soldiers]"
  - "{!badge}[vines|stars|oak leaves|keys|moons|towers|knots|waves]"
stock smell:
  [wet dog, tallow, vinegar, old smoke, sour milk, tar, cloves, rust, bad eggs, damp wool, lamp oil, mice,
   turned earth, burnt hair, onions, lye, pond water, stale beer]
stock junk:
  [moth-eaten blankets, bent nails, candle ends, odd boots, broken crockery, mouldy harness, rusted hinges,
   rotten netting, empty bottles, mouse nests, blunt knives, wet sawdust, spoilt parchment, wooden spoons,
   old bandages, cracked lamps]
stock food:
  [smoked eel, hard cheese, dried apples, salt pork, oatcakes, pickled eggs, black sausage, turnips, dried fish,
   barley bread, honeycomb, walnuts]
stock drink:
  [plum brandy, sour beer, mead, cider, red wine, turnip spirit, perry, small beer]
stock few:
  [two, three, four, five, six]
stock while:
  [an hour, a day, half a day, three turns, six turns, a night and a day]
stock sound:
  [whistling, singing, knocking, a bell, laughter, clapping, a drum, humming]

stock passwords:
  ["{stock colour} {stock animal}", "{stock metal} {stock trinket}", "no more {stock food}", "{stock few} {stock motif}"]

# What happens to "whoever does it".
stock boon:
  - heals 1d6 hit points
  - sees in the dark for {stock while}
  - passes the next save
  - needs no food for {stock few} days
  - understands every tongue for {stock while}
  - walks silently for {stock while}
  - can smell gold at ten paces for {stock while}
  - is cured of one poison or disease
  - cannot miss with the next attack
  - cannot be surprised for {stock while}
  - can breathe water for {stock while}
  - suffers half damage from fire for {stock while}
  - comes to no harm from falls for {stock while}
  - can climb like a fly for {stock while}
  - can speak with [rats|bats|spiders] for {stock while}
  - can lift double the usual load for {stock while}
  - knows the way out for {stock while}

stock bane:
  - is struck dumb for {stock while}
  - glows too brightly to hide for {stock while}
  - hiccups too loudly to sneak for {stock while}
  - reeks of {stock smell} for {stock while}, and can surprise nobody
  - falls asleep for [one turn|three turns|an hour]
  - cannot tell a lie for {stock while}
  - goes deaf for {stock while}
  - is at −2 on all rolls for {stock while}
  - has one hand turned to [wood|wax|{stock metal}] for {stock while}
  - ages {stock few} years
  - is too plagued by flies to rest for {stock few} days
  - moves at half speed for {stock while}
  - is too weak to wear armour for a day
  - cannot bear to touch iron for {stock while}
  - is too giddy to shoot for {stock while}
  - can only walk backwards for {stock while}

# Where a small thing lies.
stock nook:
  - "{?built}[under a loose flagstone|under a cracked flagstone|under a flagstone that rocks]"
  - "{?built}behind a [loose|soot-marked|chalk-marked] stone in the wall"
  - "{?built}in a [hollow|hole] at the foot of the wall"
  - "{?built}on a ledge [over the way in|above head height]"
  - "{?wild}[under a flat stone|under a small cairn|behind a boulder]"
  - "{?wild}in a [cleft|crack|pocket of the rock] [at knee height|above head height|near the floor]"
  - "{?wild}under some loose [gravel|stones|clay]"
  - "{stock furnished nook}"
  - "{stock furnished nook}"
  - "{stock furnished nook}"

stock furnished nook:
  - "[under|behind] {@altar}"
  - "[under|behind] {@throne}"
  - "[behind|at the foot of] {@statue}"
  - "[inside|behind] {@tomb}"
  - "[behind|under the lid of] {@effigy}"
  - "[under|behind] {@bed}"
  - under {@table}
  - "[under|behind] {@desk}"
  - at the back of {@shelf}
  - "[inside|behind] {@barrels}"
  - "[inside|under] {@crate}"
  - "[inside|under] {@sacks}"
  - behind {@cask}
  - "behind {@urn}"
  - "{?straw}under the straw"
  - "{?bones}among the bones"
  - "{?rubble}under the rubble"
  - on a ledge inside {@well}
  - behind {@fountain}
  - behind {@rack}
  - behind {@anvil}
  - inside {@tent}
  - "[under|inside] {@cart}"
  - at the foot of {@stalagmite}
  - "{?fungus}under the fungus"
  - "{?crystal}among the crystals"
  - under {@pew}
  - under the ashes of {@campfire}
  - "{?rug}under a carpet"

# After "a" or "an", each.
stock keys:
  - "{stock metal} key with {a} {stock animal} on its bow"
  - "{stock metal} key on {a} {stock colour} cord"
  - "[long|bent|tiny|heavy|three-toothed] {stock metal} key"
  - "{stock metal} key with [a bone|a leather|a wooden] tag"
  - "[bone|horn|black glass] key"

stock prizes:
  - "{?tie.siege}hamper of {stock food}"
  - "{?tie.hostage}[old nurse|grandmother|aged father|uncle]"
  - "{?tie.suit}[heart-shaped locket|embroidered nightcap|betrothal cup]"
  - "{?tie.usurper}[crown|sceptre|chain of office]"
  - "{?tie.god}holy [signet|lamp|staff]"
  - "{?tie.leaving}[ancestral jawbone|book of names|clan banner]"
  - "{?tie.tribute}[jewelled|gilded] [drinking horn|helmet|gong]"
  - "{?tie.blame}[oath ring|silver spoon|bone whistle]"
  - "{!tie}[war gong|banner|crested helmet|drinking horn|book of songs]"

stock valuables:
  - "{stock fine} [comb|mirror] [carved|engraved] with {stock motif}"
  - "{stock fine} {stock emblem} [figurine|pendant|paperweight]"
  - "{stock fine} [cup|bowl|ewer] [ringed|chased] with {stock motif}"
  - "{stock fine} [signet|thumb|mourning] ring"
  - "{!dear}[bolt|roll] of [silk|velvet|brocade]"
  - "{!dear}[box|jar|pouch] of [saffron|pepper|myrrh|cloves|indigo]"
  - "[string|bag] of [river pearls|amber beads|garnets|moonstones]"
  - "{stock fine} [chess king|dice cup|inkwell|snuffbox|salt cellar]"
  - "{!dear}[dagger|belt|bridle] with {stock fine} fittings"
  - "small portrait of {@builder.first}"
  - "{!dear}[psalter|herbal|star atlas|bestiary] with gilt clasps"
  - "{!dear}[sable|ermine|otter-skin] [hood|muff|collar]"
  - "{stock fine} [torc|anklet|circlet|brooch]"
  - "[cracked|uncut|square-cut] [ruby|emerald|sapphire|topaz|opal]"
  - "{stock fine} [flute|hunting horn|hand bell]"
  - "[tapestry|altar cloth|cope] worked with {stock motif}"
  - "{stock fine} [death mask|reliquary|censer]"
  - "{!dear}[flask|vial] of [attar of roses|quicksilver|ambergris oil]"
  - "{!dear}[brass|silver] [astrolabe|spyglass|music box]"

stock magic:
  - a {stock weapon} +1 that [glows [green|blue|red]|hums|grows cold] near [the dead|gold|a lie|running water]
  - a {stock weapon} +1 that [floats in water|returns when called|never rusts]
  - a shield +1 whose painted {stock emblem} [cries out at an ambush|turns to face danger|bites once a day, for 1d6 damage]
  - "a potion whose drinker {stock boon}"
  - a flask of {stock few} sips, and whoever takes one {stock boon}
  - "{a} {stock fine} ring that can be rubbed once a week, whereupon its wearer {stock boon}"
  - a scroll that, read once, [puts 2d4 small foes to sleep|makes its reader invisible for a turn|{?locks}opens any lock|lets its reader fly for a turn]
  - "a candle whose light shows [{?secrets}secret doors|invisible things|the last hour’s footprints], and which burns for {stock few} turns"
  - "a [silk|horsehair] rope, fifty feet long, that [knots and unknots itself|climbs|stiffens to a pole] on command"
  - "a stone {stock emblem} that comes alive for an hour a day, and [scouts|stands watch|fetches]"
  - "{a} {stock metal} [bell|whistle] that [{?locks}opens one lock|puts out every flame|stuns the dead for a round] ({stock few} uses)"
  - a pair of boots that [leave no tracks|grip any slope|walk on water for ten paces]
  - "a cloak that [passes for rock while its wearer keeps still|slows any fall|turns the first arrow each day]"
  - "{a} [yew|bone|{stock metal}] wand with {stock few} charges of [frost|fire|lightning], each doing 2d6 damage at up to sixty feet"
  - a bag of {stock few} [teeth|acorns|pebbles], each of which [becomes a ladder|bursts into thick smoke|shouts for a minute] when thrown
  - "{a} {stock fine} lens that [reads any script|shows up poison|sees through an inch of wood]"
  - a stick of chalk, good for {stock few} lines that [the dead|vermin|beasts] cannot cross
  - "{a} {stock metal} [spike|nail] that holds [any door shut|any weight in thin air] until its owner pulls it"
  - a quiver of {stock few} arrows +2
  - "{a} {stock fine} cup that [sweetens any water|cracks at poison|fills with {stock drink} each dawn]"

stock weapon:
  [sword, dagger, spear, mace, hand axe, war hammer, short sword, flail]
