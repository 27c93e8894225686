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
  [salt, wool, lamp oil, flour, linen, beeswax, hides, nails, pepper, dried fish, cheese, candles, rope, glassware,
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
# None is a trade that an affair gives to someone at home.
calling:
  [miller, glover, fuller, brewer, cooper, bonesetter, tanner, weaver, chandler, joiner, carpenter, beekeeper, potter,
   dyer, saddler, thatcher, basket maker, wheelwright, ropemaker, tailor, butcher, cobbler, fletcher, scribe]
worthy:
  [king, queen, bishop, general, duchess, judge, admiral, abbess, prince, poet, sheriff]
saint:
  ["Saint {men}", "Saint {women}"]
emblem:
  [boar, heron, wheel, key, crown, fish, hand, star, stag, tower, sheaf, serpent, bee, moon, anchor, owl]
hour:
  [at dawn, at dusk, at noon, at midnight, at sunrise, at first light, after dark, at sunset]
container:
  [chest, coffer, crock, cask, strongbox, barrel, locker, crate, churn, trunk]
keepsake:
  [wedding ring, silver thimble, ivory comb, prayer book, signet ring, amber necklace, christening cup, fiddle,
   locket, drinking horn, pearl earring, silver rattle, garnet brooch, portrait, sword, chess set]
kin:
  ["{?second.female}daughter", "{?second.female}sister", "{?second.female}niece", "{?second.female}mother",
   "{!second.female}son", "{!second.female}brother", "{!second.female}nephew", "{!second.female}father", cousin,
   apprentice, betrothed, twin]
hiding place:
  [under a flat stone, "in a buried {container}", under a heap of brushwood, in a hollow under a root,
   in a hole stopped with clay, under a cairn, under a cut turf]

# Worth 100 to 500 gp, or where it is rich, 300 gp and up.
valuables:
  - "{!rich}a silver [ewer|mirror|chalice|inkstand|bridle]"
  - "{!rich}a gold [ring|chain|buckle|bracelet]"
  - "{!rich}{a} [ivory|jade|amber|jet] [chess set|casket|idol|drinking cup]"
  - "{!rich}a bolt of {colour} [silk|brocade]"
  - "{!rich}a [pouch|string] of [seed pearls|garnets|coral beads|amber beads]"
  - "{!rich}{a} {worthy}’s [signet|gilded helm|silver-hilted sword|fur cloak]"
  - "{!rich}an illuminated [psalter|herbal|atlas]"
  - "{!rich}a [box|sack|chest] of [old silver|foreign coin|altar plate|silver spoons]"
  - "{!rich}a gilded [harp|lantern|birdcage|astrolabe]"
  - "{!rich}{a} [enamelled|inlaid|silver-mounted] [dagger|hunting horn|saddle]"
  - "{?rich}a gold [torc|goblet|belt|collar] set with [rubies|sapphires|emeralds]"
  - "{?rich}{a} {worthy}’s [jewelled sword|diamond ring|golden death mask|chain of office]"
  - "{?rich}a [rope|casket|collar] of [black pearls|fire opals|matched sapphires]"
  - "{?rich}a jewelled reliquary of {saint}"
  - "{?rich}{a} [sable|ermine|cloth-of-gold] mantle sewn with pearls"
  - "{?rich}a [stack|coffer|case] of [gold ingots|ancient gold coins|gold plate]"
  - "{?rich}{a} [psalter|herbal|atlas] bound in gold"
  - "{?rich}a golden [nightingale|beetle|dancer] that moves by clockwork"
  - "{?rich}{a} [uncut ruby|emerald|star sapphire] as big as a [walnut|thumb joint]"

wonders:
  - "{a} [sword|spear|axe|mace|dagger] +1"
  - "a shield +1 bearing {a} {emblem}"
  - "a case of [six|eight|ten] [arrows|sling stones|bolts] +1"
  - "a [potion|draught|philtre] of [healing (2d6)|flying (one hour)|invisibility (ten minutes)|water breathing (one hour)]"
  - "a scroll of [sleep (2d4 foes)|fire (3d6, one foe)|silence (one room, an hour)]"
  - "a magic rope (climbs and ties itself)"
  - "a magic [lantern|monocle|lens] (shows invisible things)"
  - "a magic [ring|bell|whistle] (wakes its owner in danger)"
  - "a magic [cup|spoon|pebble] (blackens near poison)"
  - "a magic [key|hairpin|nail] (opens one common lock a day)"
  - "a magic [cloak|hood|blanket] (halves [cold|fire] damage)"
  - "a magic [flask|jug] (yields a quart of water a day)"
  - "a magic [feather|brooch] (slows any fall)"
  - "a magic [gold|silver] coin (once spent, it returns to its owner at dawn)"
  - "a magic [mask|hat] (disguises its wearer for an hour a day)"
  - "a magic [glove|gauntlet] (never drops what it holds)"
  - "a pair of magic [boots|slippers|clogs] (leave no tracks)"

prizes:
  - "{valuables} ({@worth})"
  - "{valuables} ({@worth})"
  - "{wonders}"

finds:
  - "a [purse|pouch|bag] of [20|30|40|50] gp"
  - "a [flask|bottle|skin] of fine {drink} ([10|15] gp)"
  - "{a} {keepsake} ([20|25|30|40] gp)"
  - "a coil of [silk rope|light chain] ([10|15] gp)"
  - "a [good|new|well-made] [lantern|crowbar|grapnel|spyglass]"
  - "a sound [helmet|shield|crossbow|longbow]"
  - "a [salve|cordial|poultice] (heals d6)"
  - "a phial of [antidote (cures any poison)|poppy syrup (save or sleep)|holy water (d8 to the undead)|acid (d8 damage)]"
  - "a [rough|cracked|clouded] [garnet|topaz|amethyst|opal] ([30|40|60] gp)"
  - "a silver [dagger|arrowhead|knife|sickle]"
  - "a signed but blank [pardon|safe-conduct|pedlar’s licence]"
  - "a set of [lockpicks|loaded dice|surgeon’s knives]"
  - "a pot of [smoke powder (hides a retreat)|birdlime (holds a boot for a turn)|blasting salts (2d6 damage)]"

inn signs:
  ["The [Drowned|Blind|Dancing|Crooked|Sleeping|Laughing|Patient|Spotted] [Rat|Bishop|Goose|Ox|Miller|Cat|Giant|Eel]",
   "The [Hare|Fox|Hen|Pig|Crow|Goat|Dog|Swan] and [Ladle|Anvil|Lantern|Whistle|Compass|Bucket|Crown|Thimble]",
   "The [Three|Seven|Nine|Two] [Kettles|Widows|Herrings|Keys|Magpies|Tuns|Candles]",
   "The [Last|Bent|Lucky|Golden|Broken] [Penny|Nail|Boot|Spoon|Wheel|Plough]"]
