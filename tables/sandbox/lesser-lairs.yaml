# A hex's lesser lairs, and the same in the fewest words.
clauses:
  ["{?first}Nearby: {@foes}, {dens}.", "{!first}Also {@foes}, {dens}."]
short clauses:
  ["{?first}Nearby: {@foes}, {short dens}.", "{!first}Also {@foes}, {short dens}."]
short dens:
  - "{?rough}{!growth}{!made}[hunting|stalking|ambushing|trailing] [stragglers|campers|travellers|foragers]"
  - "{?rough}guarding [20|30|40|50] gp"
  - "{!rough}{!growth}{!made}[raiding|stealing] [packs|rations|supplies]"
  - "{!rough}[by|near] a lost purse ([20|30|40] gp)"

# What they mean to the party.
dens:
  - "{?rough}{!growth}{!made}[stalking|trailing|harrying] anyone who [camps without a fire|strays alone|travels by night|lags behind|is wounded]"
  - "{?rough}{!growth}{!made}[drawn|lured] by [cooking|lanterns|horses] after [dusk|dark|midnight]"
  - "{?rough}[beside|guarding|near] a dead {trade}’s purse ({@fee})"
  - "{?rough}{!growth}{!made}for which the nearest [settlement|inn|farm] [pays|has posted|promises] [a bounty|a reward] of {@fee}"
  - "{?rough}{!growth}{!made}besieging {a} {trade} who offers {@fee} for rescue"
  - "{?beast}[quick|apt|sure] to [raid|plunder] any [food|packs|baggage] left unguarded"
  - "{?beast}{!vermin}with young worth {@fee} to any [trainer|showman|lord]"
  - "{?vermin}worth {@price} a carcass to any [apothecary|dyer|alchemist]"
  - "{?vermin}nesting [on|round|by] a lost load of {goods} ({@fee})"
  - "{?shy}whose [alarm|sudden flight|unease] [warns of|gives away|betrays] any [ambush|wandering monster]"
  - "{?shy}[whose tracks lead|whose trail leads|whose path runs] to [a safe campsite (no wandering roll)|three days’ forage|a lost purse ({@fee})]"
  - "{?shy}worth {@fee} [alive|unharmed] to any [showman|collector|trainer|lord]"
  - "{?shy}[ready|apt] to [follow|trail|adopt] anyone who offers [food|salt|water], and to give the alarm [at night|at any ambush|at a stranger’s step]"
  - "{?undead}[laid to rest|stilled] by [a burial service|a priest’s blessing|a tolled bell]"
  - "{?undead}[guarding|circling] {a} {worthy}’s grave goods ({@fee})"
  - "{?growth}[covering|hiding|spread over] a lost [purse|pack|satchel] ({@fee})"
  - "{?made}[guarding|watching] a buried {container} ({@fee})"
  - "{?talks}[selling|trading] {lessons} for {food}"

kin clauses:
  - "{?is.wolf}{@foes} {@foes dens|den} nearby."

more lairs:
  - "Roll wanderers for {n} more {lair|lairs}."
