# The small words that vary a sandbox's sentences. The dice deal from all the lists in this folder, so they are frozen.
# An entry's parts are divided by //. The manual's page on sandboxes lists the facts that entries may name.

byname:
  [Adder, Alder, Anvil, Badger, Beacon, Beggar’s, Bellman’s, Bitter, Blackthorn, Bramble, Bride’s, Broken, Candle,
   Carrion, Cinder, Cold, Copper, Corbie, Crooked, Cuckoo, Curlew, Drover’s, Dun, Ember, Fallow, Fiddler’s, Flint,
   Fool’s, Friar’s, Gallows, Glimmer, Goshawk, Hallow, Harrow, Hazel, Hermit’s, Heron, Honey, Hungry, Iron, Juniper,
   Kestrel, Lantern, Lark, Magpie, Marten, Midsummer, Miser’s, Mourning, Nettle, Orphan’s, Otter, Pedlar’s, Pilgrim’s,
   Piper’s, Queen’s, Ragged, Reaver’s, Rook, Rowan, Sallow, Shepherd’s, Sorrel, Starling, Tansy, Teasel, Thistle,
   Thunder, Tinker’s, Vixen, Whistling, Widow’s, Winter, Yarrow, Abbot’s, Ashen, Bailiff’s, Barley, Blind, Brindle,
   Buzzard, Carter’s, Chalk, Cobweb, Dead Man’s, Dowager’s, Dwindle, Eel, Farthing, Ferret, Frost, Gander, Goodwife’s,
   Gossip’s, Hanging, Harper’s, Hemlock, Hob’s, Jackdaw, Kettle, Lammas, Last, Lazar, Liar’s, Mallow, Martyr’s, Midge,
   Mistle, Mummer’s, Needle, Ninepenny, Owlet, Parson’s, Penny, Plover, Quarrel, Rattle, Rusty, Salt, Scold’s, Shrike,
   Sickle, Sloe, Smuggler’s, Sour, Stoat, Sunder, Tallow, Tanner’s, Tithe, Toad, Traitor’s, Twelvetide, Vesper,
   Wether, Whin, Withy, Woad, Wormwood]

tree:
  ["{!harsh}{!tropic}oak", "{!harsh}{!tropic}ash", "{!harsh}{!tropic}elm", "{!harsh}{!tropic}yew",
   "{!harsh}{!tropic}beech", "{!harsh}{!tropic}thorn", "{!harsh}{!tropic}lime tree", "{!harsh}{!tropic}chestnut",
   "{?wet}willow", "{?wet}alder", "{!dry}{!tropic}pine", "{!dry}{!tropic}larch", "{!dry}{!tropic}birch", "{?dry}palm",
   "{?dry}acacia", "{?dry}tamarisk", "{?tropic}fig tree", "{?tropic}teak", "{?tropic}kapok", "{?tropic}ebony"]
stone:
  [granite, slate, flint, sandstone, limestone, basalt, marble, gritstone, greenstone, ironstone]
metal:
  [bronze, iron, brass, copper, lead, pewter, tin]
colour:
  [red, blue, green, yellow, white, black, grey, purple, orange, brown]
goods:
  [salt, wool, lamp oil, flour, linen, beeswax, hides, nails, pepper, dried fish, cheeses, candles, rope, glassware,
   dye, soap, bacon, parchment, seed corn, horseshoes, furs, raisins]
drink:
  [ale, cider, mead, brandy, red wine, perry, plum spirit, black beer]
food:
  [bacon, smoked eel, hard cheese, oatcake, salt mutton, dried apples, honeycomb, black sausage, pickled eggs,
   barley bread]
livestock:
  [sheep, goats, pigs, geese, calves, ponies, hens, ducks]
trade:
  [tinker, pedlar, drover, surveyor, tax collector, pilgrim, mason, courier, minstrel, herbalist, carter, trapper,
   friar, scholar, bailiff, prospector, pardoner, mapmaker, horse dealer, wool buyer]
calling:
  [miller, smith, baker, brewer, cooper, midwife, tanner, weaver, chandler, sexton, carpenter, beekeeper, potter,
   dyer, saddler, thatcher, apothecary, wheelwright, ropemaker, schoolteacher, butcher, cobbler, fletcher, scribe]
worthy:
  [king, queen, bishop, general, duchess, judge, admiral, abbess, prince, poet, giant-killer, sheriff]
saint:
  ["Saint {men}", "Saint {women}"]
emblem:
  [boar, heron, wheel, key, crown, fish, hand, star, stag, tower, sheaf, serpent, bee, moon, anchor, owl]
hour:
  [at dawn, at dusk, at noon, at midnight, at moonrise, at first light, after dark, at sunset]
container:
  [chest, sack, crock, cask, strongbox, basket, saddlebag, kettle, churn, trunk]
keepsake:
  [wedding ring, silver thimble, ivory comb, prayer book, signet ring, amber necklace, christening cup, fiddle,
   locket, drinking horn, pearl earring, account book, garnet brooch, portrait, sword, chess set]
kin:
  ["{?second.female}daughter", "{?second.female}sister", "{?second.female}niece", "{?second.female}mother",
   "{!second.female}son", "{!second.female}brother", "{!second.female}nephew", "{!second.female}father", cousin,
   apprentice, betrothed, twin]
hiding place:
  [under a flat stone, "in a buried {container}", behind a loose slab, under a heap of bones,
   "beneath {a} {colour} rag", in a crack stopped with clay, under a cairn, in an old boot, wrapped in oilcloth,
   under a rusted shield]
mishap:
  ["d6 damage", "d4 damage and a day’s limp", "d8 damage", a broken wrist, "d4 damage and a lost pack", "2d4 damage"]
ailment:
  [fever, the shakes, ague, the flux, dizzy spells, a hacking cough, cramps, boils]

valuables:
  - "a silver [ewer|mirror|chalice|inkstand|bridle]"
  - "a gold [torc|chain|tooth-pick|seal|spur]"
  - "{a} [ivory|jade|amber|jet] [chess king|comb|idol|dice cup]"
  - "a bolt of {colour} silk"
  - "a [pouch|string|jar] of [pearls|garnets|opals|amber beads]"
  - "{a} {worthy}’s [coronet|ring|gilded helm|fur cloak|death mask]"
  - "{a} [illuminated|jewelled|gilt-edged] [psalter|herbal|atlas]"
  - "a {container} of [old silver|foreign coin|altar plate|silver spoons]"
  - "a [box|jar|bag] of [saffron|myrrh|nutmegs|cloves]"
  - "a gilded [harp|lantern|weathercock|birdcage|astrolabe]"
  - "a reliquary of {saint}"
  - "{a} [sable|ermine|peacock-feather] mantle"
  - "a [stack|crate|bundle] of [silver|electrum] ingots"
  - "{a} [enamelled|inlaid|silver-mounted] [dagger|casket|hunting horn|saddle]"

wonders:
  - "{a} [sword|spear|axe-head|mace|dagger] +1"
  - "a shield +1 bearing {a} {emblem}"
  - "a case of [six|eight|ten] [arrows|sling stones|bolts] +1"
  - "a [potion|flask|phial] of [healing|flying|invisibility|giant’s strength|water breathing]"
  - "a scroll of [sleep|light|fire|silence|opening]"
  - "a self-climbing [rope|chain|ladder]"
  - "a [lantern|candle|lens] of true seeing"
  - "a [ring|bell|whistle] of warning"
  - "a poison-finding [cup|spoon|pebble]"
  - "a [key|hairpin|nail] of opening (once a day)"
  - "a [cloak|hood|blanket] proof against [cold|fire|rain]"
  - "a pair of trackless [boots|slippers|clogs]"

prizes:
  - "{valuables} ({@worth})"
  - "{valuables} ({@worth})"
  - "{wonders}"

finds:
  - "a [purse|sock|twist] of [2d6|3d6|4d6] gp"
  - "a [flask|bottle|skin] of good {drink}"
  - "a [parcel|bag|crock] of {food}"
  - "{a} {keepsake} ([10|15|20|25] gp)"
  - "a coil of [good rope|light chain|silk cord]"
  - "a [good|new|well-made] [lantern|tinderbox|crowbar|grapnel|spade|spyglass]"
  - "a sound [helmet|shield|crossbow|mail hood|longbow]"
  - "a healing [salve|cordial|poultice] (d6)"
  - "a [flask|phial] of [antidote|sleeping draught|holy water|acid]"
  - "{a} {metal} [amulet|whistle|compass|seal] ([5|10|15] gp)"
  - "a [rough|cracked|clouded] [garnet|topaz|amethyst|opal] ([20|30|40] gp)"
  - "a silver [dagger|arrowhead|knife|sickle]"
  - "a signed but blank [pardon|safe-conduct|pedlar’s licence]"
  - "a set of [lockpicks|loaded dice|surgeon’s knives|jeweller’s scales]"

boons:
  - "+1 on the next save"
  - "d4 points of healing"
  - "an undisturbed night"
  - "a true dream of the nearest lair"
  - "a day without hunger"
  - "+1 to hit until dawn"
  - "one reroll"
  - "a tireless day"
  - "warning of the next ambush"
  - "sight in the dark for a night"

lessons:
  - "a rumour"
  - "two rumours"
  - "news of every neighbouring lair"
  - "a short cut (half a day saved)"
  - "the way to a hidden campsite"
  - "the numbers in the nearest lair"
  - "the habits of the nearest lair’s owners"
  - "a back way into the nearest lair"

services:
  - "guide the party for [two|three|five] days"
  - "[lend|send along] [a scout|a porter|a lookout] for a week"
  - "[hide|shelter|feed] the party whenever asked"
  - "tell all about the lairs within two hexes"
  - "[carry|pass on] messages anywhere on the map"
  - "join the party in one fight"

# Where a hex's lesser lairs are.
dens:
  - "{!tame}[under|among|behind] [fallen|tumbled|split] rocks"
  - "{!tame}in {a} [collapsed|dry|narrow] [cellar|cistern|shaft|ditch]"
  - "{?tame}[grazing|resting|sheltering] by {a} [spring|salt lick|old wall|lone rock]"
  - "{!tame}{!harsh}[under|beside] {a} [fallen|dead|hollow] {tree}"
  - "[in|behind] {a} [roofless|burnt|abandoned] [hut|fold|kiln|shrine]"
  - "{!tame}[in|above] {a} {stone} [cleft|pit|hollow]"
  - "{!tame}[by|under] {a} [wrecked|overturned] [cart|sledge|wagon]"
  - "{?wet}on {a} [reedy|muddy|sinking] [islet|bank|hummock]"
  - "{?high}[on|under] {a} [high|windy|crumbling] [ledge|crag|overhang]"
  - "{?wood}in {a} [dense|thorny|dark] [thicket|dell|brake]"
  - "{?open}in {a} [sunken|weedy|old] [lane|marl pit|earthwork]"
  - "{?dry}in {a} [dry|sandy|salt] [gully|wash|pan]"
  - "{?cold}in {a} [snow|frost|ice] [cave|hollow|trench]"

inn signs:
  ["The [Drowned|Blind|Dancing|Crooked|Sleeping|Laughing|Patient|Spotted] [Rat|Bishop|Goose|Ox|Miller|Cat|Giant|Eel]",
   "The [Hare|Fox|Cock|Pig|Crow|Goat|Dog|Swan] and [Ladle|Anvil|Lantern|Whistle|Compass|Bucket|Crown|Thimble]",
   "The [Three|Seven|Nine|Two] [Kettles|Widows|Herrings|Keys|Magpies|Tuns|Candles]",
   "The [Last|Bent|Lucky|Golden|Broken] [Penny|Nail|Boot|Spoon|Wheel|Plough]"]

# For folk who are neither people nor brutes.
fair names:
  ["{fair first names} [Fernshade|Duskwalker|Reedsong|Dawnfoot|Thornhair|Rainborn|Longstride|Ninetales|Greenbough|Stillwater|Mossback|Quickstep]"]
fair first names:
  [Aelis, Brannith, Caelo, Dathe, Eirel, Faelan, Gwyll, Halcy, Ilvane, Iorel, Kessa, Lathe, Lirien, Maelo, Nerith,
   Nyrre, Oriath, Peveril, Quillon, Rhuan, Saeth, Sylvane, Tavish, Thessel, Ullin, Vael, Wyndle, Xanthe, Yrre, Zephyr]
