//! The sheets in `symbols/figures/`, each parsed when it is first drawn.

use std::sync::LazyLock;

use super::Figure;
use crate::art::sheet::Sheet;

macro_rules! sheet {
    ($name:literal) => {{
        static SHEET: LazyLock<Sheet> =
            LazyLock::new(|| Sheet::parse(include_str!(concat!("../../../symbols/figures/", $name, ".svg"))));
        &SHEET
    }};
}

pub fn weapons() -> &'static Sheet {
    sheet!("weapons")
}

pub fn of(figure: Figure) -> &'static Sheet {
    match figure {
        Figure::Fighter => sheet!("fighter"),
        Figure::Knight => sheet!("knight"),
        Figure::Archer => sheet!("archer"),
        Figure::Wizard => sheet!("wizard"),
        Figure::Priest => sheet!("priest"),
        Figure::Thief => sheet!("thief"),
        Figure::Elf => sheet!("elf"),
        Figure::Dwarf => sheet!("dwarf"),
        Figure::Halfling => sheet!("halfling"),
        Figure::Orc => sheet!("orc"),
        Figure::Goblin => sheet!("goblin"),
        Figure::Skeleton => sheet!("skeleton"),
        Figure::Zombie => sheet!("zombie"),
        Figure::Gargoyle => sheet!("gargoyle"),
        Figure::Sasquatch => sheet!("sasquatch"),
        Figure::Owlbear => sheet!("owlbear"),
        Figure::Slime => sheet!("slime"),
        Figure::Giant => sheet!("giant"),
        Figure::Dragon => sheet!("dragon"),
        Figure::Wolf => sheet!("wolf"),
        Figure::Bear => sheet!("bear"),
        Figure::Spider => sheet!("spider"),
        Figure::Snake => sheet!("snake"),
        Figure::Rat => sheet!("rat"),
        Figure::Horse => sheet!("horse"),
        Figure::Fire => sheet!("fire"),
        Figure::Wall => sheet!("wall"),
        Figure::Shadow => sheet!("shadow"),
        Figure::Chest => sheet!("chest"),
        Figure::Blood => sheet!("blood"),
        Figure::Rubble => sheet!("rubble"),
        Figure::Pillar => sheet!("pillar"),
    }
}
