# Settlements. With its people's wants, an entry has at most 150 words.

# The name, if the map has none // what is seen.
settlements:
  - "{!camp}{byname} End // [Thatched|Turf-roofed|Whitewashed] houses ring a green where {livestock} graze round {a} [maypole|gallows|dry fountain]."
  - "{!camp}{byname} End // Every door is painted {colour} against [ghosts|plague|tax men], and visitors are daubed [on the brow|on the hand|on the boots]."
  - "{!camp}{byname} End // The houses are built from a fallen [palace|temple|aqueduct], with {stone} [faces|hands|inscriptions] in every wall."
  - "{!camp}{byname} End // One street runs past [tan pits|dye vats|smokehouses] to a [roofless|newly gilded|crooked|crowded|whitewashed] shrine of {saint}."
  - "{!camp}{byname} End // A new [shrine|market hall|bell tower] stands [half built|without a roof]; the [money|timber|enthusiasm] ran out."
  - "{!camp}{byname} End // {a} {metal} statue of {a} {worthy} serves as [notice board|pillory|washing pole] in the [muddy|cobbled|crooked] square."
  - "{!camp}{byname} End // A bell rings {hour}, and everyone stops to [spit|bow|count the children]; strangers who do not are [fined|stared at|followed]."
  - "{!camp}{byname} End // Half the houses are [shuttered|burnt|for sale]; the rest keep [geese|mastiffs|crossbows], and open only to a neighbour’s word."
  - "{!camp}{byname} End // Two feuding families keep to their own sides of the [street|pump|market]."
  - "{!camp}{byname} End // [Storks|Rooks|Cats|Doves] sit on every roof, protected by the law of some dead {worthy}; harming one costs 5 gp."
  - "{!camp}{?shore}{byname} Quay // [Nets|Sails|Eel skins] dry above {a} {stone} quay on the shore, where [upturned boats|wreck timbers|old hulks] serve as houses."
  - "{!camp}{?river}{byname} Bank // [Mills|Wash-houses|Tanneries] crowd the river, and {colour} flood marks reach the [eaves|upper windows|shrine door]."
  - "{!camp}{?wood}{byname} Clearing // [Log|Bark-roofed|Shingled] houses stand round one huge {tree}, where [court is held|the dead are named|bargains are sworn]."
  - "{!camp}{?high}{byname} Edge // {stone} houses climb in steps, each [yard|midden|garden] on the next one’s roof, linked by [ladders|stairs|hoists]."
  - "{?camp}{byname} Post // A few [cabins|wagons|sod huts] inside a [ditch|thorn fence|rope] make a trading post, flying {a} {colour} {emblem}."

rulers:
  - "{@title} {@person} [decides everything by dice|was once a bandit|is deaf when it suits|keeps court in a kitchen|never forgets a face]."
  - "{@title} {@person} rules, with [six|eight|twelve] [spearmen|armed cousins|old soldiers] and [a loud voice|a bad leg|a tame lawyer|no patience]."
  - "{@title} {@person} was [elected by mistake|born to the office|chosen by lot], and [works hard at it|longs to retire|governs well|drinks]."
  - "{@title} {@person} trusts [dogs|omens|figures] more than people, and receives callers [at breakfast|while fishing|in the bath|on horseback]."
ruler title:
  ["{!town}Reeve", "{!town}Elder", "{!town}Bailiff", "{!town}Warden", "{?town}Mayor", "{?town}Provost",
   "{?town}Alderman", "{?town}Governor"]

# After the inn's name.
inns:
  - "has [flea-ridden|clean|shared|damp] beds at [2|3|4|5] sp, and serves {food} and [famous|watered|dangerous] {drink}."
  - "charges [2|3|4|5] sp, or a [new song|true story|turn at the pump]; a drink for the {trade} by the fire buys {lessons}."
  - "(beds [3|4|6] sp) is known for its {food}, and d4 [porters|torchbearers|spearmen] wait there for hire."
  - "(beds [2|4|5] sp) [stores valuables honestly|takes messages|locks up at dusk], and runs a nightly [dice game|wrestling match|lying contest] for {drink}."
  - "(beds [3|5|6] sp) has only its [haunted|leaking|doorless] room vacant; {a} {trade} there stands a round for any news."

wares:
  - "{!town}[Rope|Nails|Sacks], [torches|candles] and {food} are for sale, as is one [mule|mail shirt|crossbow] ([30|40|50] gp)."
  - "{!town}Plain gear costs [a tenth|a quarter|half] more; there is no [armour|lamp oil] for sale."
  - "{!town}The {calling} sells plain gear, and d4 [healing salves (d6)|antidotes|silver arrows] at [10|15|25] gp."
  - "{!town}Food, [spears|bows|axes] and {goods} are for sale, but no trader will buy treasure worth over [50|100|150] gp."
  - "{?town}All common gear is sold; the {calling} buys treasure, and sells {wonders} at [400|500|600] gp."
  - "{?town}The market has arms, horses and {goods}, and a priest heals d6 for [20|25|30] gp."
  - "{?town}Any gear can be had, and [mercenaries|guides|porters] at [1|2] gp a day; the {calling} buys gems, less a tenth."

# What is wanted where no other hex comes into it: the role // the want // the words after the name.
wants:
  - "{calling} // a rival shown up // pays {@fee} for proof that the [pie|ale|marrow] contest is rigged; the judge is the winner’s [lover|debtor|cousin]."
  - "{calling} // to see the world // will serve as [torchbearer|cook|porter] for nothing, and is [brave but clumsy|useful but wanted at home|a fine shot]."
  - "{calling} // a thief caught // offers {@fee} to learn who takes {@person.his} {goods} {hour}; it is {@person.his} own [sleepwalking self|mother|goat]."
  - "{calling} // a proposal made // needs [a poem|a go-between|a staged rescue] to win {@second}, and pays with {finds}."
  - "{calling} // a monster’s [tooth|claw|ear] // has boasted of a kill, and pays {@fee} for a trophy to show by [market day|the wedding|the feast]."
  - "{calling} // a cellar explored // has found a [door|stair|shaft] under the shop, and will share what is there: {finds}, past [bad air|a rotten floor|a long drop] (save or take {mishap})."
  - "{calling} // a debt forgiven // owes {@fee} to the [miser|bully|usurer] {@second}, and for anyone who clears it will {services}."
  - "gravedigger // a grave watched // pays {@fee} for a night’s watch; the robber is {a} {trade}, after {finds}."
  - "retired scout // one last trip // gives {lessons} to whoever will [take {@person.him} along|listen all evening|bring {drink}]."
  - "collector // curiosities // pays {@fee} for any [idol|old coin|monster’s egg|map] from the wild, and can spot [a fake|a curse|magic] at a glance."
  - "{calling} // a name cleared // is shunned for [a fire|a poisoning|a theft] that was {@second}’s doing, and offers {finds} for a confession, which drink would bring."
  - "{calling} // a lodger gone // pays {@fee} to be rid of {a} {trade} who [plays the pipes|keeps snakes|never sleeps], and would leave if hired as a porter."

# The leader's want // the trouble.
local troubles:
  - "a fire-raiser caught // [Three|Four|Five] [ricks|sheds|boats] have burnt this month; {@person.first} pays {@reward} for the culprit, who is the [builder|watchman|priest’s child]."
  - "false coin traced // Half the silver here is {metal}; {@person.first} offers {@reward} for the source, a press under the [mill|shrine|inn]."
  - "a swindler exposed // {a} {trade} is selling [shares in a mine|places in heaven|a cure for age], and leaves soon; {@person.first} pays {@reward} for proof of fraud."
  - "a quarrel settled // Two households claim one [well|orphan|bull], and knives are out; {@person.first} pays {@reward} for a ruling that both accept."
  - "a sickness ended // One in five has {ailment}; {@person.first} offers {@reward} to learn why, and nobody yet suspects the [baker’s rye|new well|pedlar’s tonic]."
  - "soldiers moved on // [Six|Eight|Ten] soldiers hold the [mill|shrine|bathhouse] until they get work or pay; {@person.first} pays {@reward} to have them gone without a fight."

# For the players, so they name no lair, and leave out any want that ends “in secret”: the heading // the words.
notices:
  - "[Wanted|Help wanted|Hands wanted] // {@person}, {@role} of {@town}, wants {@want}. [Apply in person|Ask at the inn|Come after dark]. [Pay: {@pay}.|{!pay}Terms by agreement.]"
  - "[Reward|Good money|To the bold] // {@person}, {@role} of {@town}, wants {@want}, and will [give {@pay}|{!pay}be generous]. [Ask at the inn|No triflers|Proof required]."
  - "[Notice|Be it known|Read this] // {@person}, {@role} of {@town}, wants {@want}, and [will not be ungrateful|has waited long enough|has been cheated before].[ The sum is {@pay}.|{!pay}]"

home rulers:
  - "{@title} {@person} governs."

home inns:
  - "is kept by {@second}, and has beds at 3 sp."
