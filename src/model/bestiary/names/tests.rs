use super::*;
use crate::model::bestiary::{Bestiary, Habitat};

/// Monsters as adventures of several editions list them, each with the figure that fits it.
const LISTS: &str = "
    Acolytes=priest; Bandit Leader=bandit; Beetle, Fire=beetle; Berserkers=berserker; Bugbear chieftain=bugbear;
    Centipede, Giant=centipede; Evil priest=priest; Gelatinous Cube=cube; Gnoll guards (4)=gnoll; Gray Ooze=slime;
    Green Slime=slime; Hobgoblin torturer=hobgoblin; Kobold females=kobold; Lizard Men=lizardfolk; Mad hermit=druid;
    Man-at-arms=guard; Men-at-Arms=guard; Mountain lion=cat; Ochre Jelly=slime; Orc leader=orc; Owl Bear=owlbear;
    Rats, giant (18)=rat; Black widow spider=spider; 13 stirges=stirge; Corporal of the watch=guard; Castellan=guard;
    Crab spider=spider; Killer bees=wasp; Living statue, crystal=golem; NPC party=commoner; Oil beetle=beetle;
    Pit viper=snake; Rock baboon=ape; Shrieker=fungus; Yellow mold=fungus; White ape=ape; Sabre-tooth tiger=cat;
    Giant ferret=weasel; Driver ant=ant; Robber fly=wasp; Insect swarm=swarm; Spitting cobra=snake; Veterans=fighter;
    Medium=wizard; Neanderthals=berserker; Cave locust=swarm; Giant shrew=rat; Rust monster=beetle; Giant frogs=toad;
    Giant tick=beetle; Giant crayfish=crab; Huge adder=snake; Brigands=bandit; Ghast=ghoul; Rot grubs=worm;
    Hill Giant Chief=giant; Frost giantess=giant; Fire giant king=giant; Winter wolves=wolf; Cave bear=bear;
    Dire Wolves=wolf; Magic-User (level 3)=wizard; Will-o'-the-wisp=wisp; Will-o’-Wisp=wisp; Wereboar=werewolf;
    Goblin Boss=goblin; Twig Blights=vine; Ash zombie=zombie; Giant Spider=spider; Evil Mage=wizard;
    Young Green Dragon=dragon; Ruffian=bandit; Specter=spectre; Commoners=commoner; Doppelgangers=doppelganger;
    Cult Fanatic=cultist; Dragon cultist=cultist; Guard drake=dragon; Winged kobold=kobold; Ambush drake=dragon;
    Half-dragon veteran=lizardfolk; Swarm of Rats=rat; Swarm of bats=bat; Swarm of Insects=swarm; Vampire Spawn=vampire;
    Animated Armor=armour; Night Hag=hag; Shambling Mound=vine; Scarecrow=golem; Revenant=wight; Wereraven=raven;
    Phantom warrior=ghost; Bandit Captain=bandit; Orc War Chief=orc; Orc Eye of Doom=orc; Gnoll Pack Lord=gnoll;
    Hobgoblin Warlord=hobgoblin; Ogre Zombie=zombie; Warhorse Skeleton=skeleton; Skeletal horse=horse; Drow Elite Warrior=elf;
    Giant Constrictor Snake=snake; Giant Wolf Spider=spider; Phase spider=spider; Steam Mephit=imp; Earth Elemental=elemental;
    Hell Hounds=hellhound; Black Pudding=slime; Purple Worm=worm; Violet Fungi=fungus; Bearded Devil=devil;
    Sahuagin priestess=fishfolk; Reef Shark=shark; Dragon Turtle=turtle; Vampire bat=bat; Tribal Warrior=berserker;
    Priest of the Spider=priest; Spider queen=spider; Ant soldier=ant; Klarg (bugbear)=bugbear; Two-headed giant=ettin;
    Cyclopes=cyclops; Harpies=harpy; Pixies=sprite; Mummies=mummy; Liches=lich; Oxen=ox; Mice=rat; Pegasi=pegasus;
    Cavebear=bear; Beetlefolk=beetle; goblins x6=goblin; 2d4 orcs=orc; The Black Knight=knight; camp fire=campfire
";

fn found(typed: &str) -> Likeness {
    Likeness::of(typed).unwrap_or_else(|| panic!("{typed} finds nothing"))
}

#[test]
fn names_from_adventures_find_a_fitting_figure() {
    let pairs = LISTS.split(';').map(|pair| pair.trim().split_once('=').unwrap());
    let got = pairs.map(|(typed, wanted)| (typed, wanted, Likeness::of(typed).map(|found| found.figure.name())));
    let wrong = Vec::from_iter(got.filter(|&(_, wanted, got)| got != Some(wanted)));
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn no_two_figures_share_a_name_and_every_implied_word_does_something() {
    for (figure, row) in built_in::rows() {
        assert_eq!(found(figure.name()), Likeness::usual(figure));
        assert!(other_names(figure).all(|name| found(name).figure == figure), "{figure:?}");
        for (name, _, implied) in others(&row.others) {
            let is_known = |word: &str| {
                Hue::from_name(word).is_some() || weapon_of(word).is_some() || "male female young small".contains(word)
            };
            assert!(implied.split_terminator('+').all(is_known), "{name}");
        }
    }
}

#[test]
fn words_give_colour_arms_sex_and_size() {
    assert_eq!(
        ["red dragon", "Dragon, Black", "panther", "orc"].map(|name| found(name).kit.hue),
        [Some(Hue::Red), Some(Hue::Black), Some(Hue::Black), None]
    );
    assert_eq!((found("skeleton archers").kit.weapon, found("elf priestess").kit.sex), (Weapon::Bow, Sex::Female));
    assert_eq!(
        ["dragon wyrmling", "young dragon", "dragon", "ancient dragon"].map(|name| found(name).hexes),
        [1, 3, 4, 7]
    );
}

#[test]
fn a_slip_finds_nothing_and_is_offered_the_nearest() {
    for (typed, meant) in
        [("kobbold", "kobold"), ("giant spidder", "spider"), ("fire beatle", "beetle"), ("hobbgoblin", "hobgoblin")]
    {
        assert_eq!(Likeness::of(typed), None, "{typed}");
        assert!(Likeness::unknown(typed).message().ends_with(&format!("did you mean `{meant}`?")), "{typed}");
    }
    assert_eq!(
        ["", "(", "12", "ß", "giant"].map(|typed| Likeness::of(typed).is_some()),
        [false, false, false, false, true]
    );
}

#[test]
fn a_books_name_takes_its_figures_row_and_has_both_numbers() {
    let bestiary = Bestiary::built_in();
    let names = |typed| bestiary.resolve(typed).map(|species| [species.name, species.plural]).unwrap();
    assert_eq!(names("Dire Wolves (3)"), ["Dire Wolf", "Dire Wolves"]);
    assert_eq!(names("rats"), ["giant rat", "giant rats"]);
    assert_eq!(names("swarm of bats"), ["swarm of bats", "swarms of bats"]);
    assert!(bestiary.resolve("chest").is_err());
}

/// Stored seeds rely on all of this. A new row takes a higher `generator`.
#[test]
fn what_the_first_generator_deals_is_frozen() {
    let bestiary = Bestiary::built_in();
    let facts = bestiary.dealt(1).map(|it| {
        let lives = (&it.habitats, it.level, it.number.to_string(), it.hexes());
        format!("{:?}", (&it.name, &it.plural, it.nature, it.talks, it.temper, lives, &it.leader, &it.lair))
    });
    assert_eq!(format!("{:016x}", xxhash_rust::xxh3::xxh3_64(String::from_iter(facts).as_bytes())), "3dec223b0abe1420");
    for habitat in Habitat::all() {
        assert!(bestiary.dealt(1).filter(|it| it.lives_in(habitat) && it.level <= 3).count() >= 3, "{habitat}");
    }
}
