use std::collections::BTreeSet;

use super::*;
use crate::base::Named;
use crate::base::geometry::hex::Hex;
use crate::base::geometry::{Corner, Point, Rect, magnification, pose};
use crate::model::counter::HEAD_TURNS;
use crate::model::creature::{Body, Creature, Sex, Weapon};
use crate::model::outfit::{Armour, Cloak, HairColour, Headgear, Outfit, Skin};
use crate::scene::{Item, Path, Style, fingerprint};

const SIDE: Colour = Colour::hex(0x208020);

/// Standing, whole, and with its usual kit and size.
fn usual(figure: Figure) -> Miniature {
    let creature = figure.creature();
    Miniature { figure, kit: creature.kit, hexes: creature.usual_size(), section: None, fallen: false }
}

fn figures(is_wanted: fn(&Creature) -> bool) -> impl Iterator<Item = Figure> {
    Figure::ALL.iter().copied().filter(move |figure| is_wanted(figure.creature()))
}

/// Every figure in every size and section, standing and fallen.
fn miniatures() -> Vec<Miniature> {
    let mut miniatures = Vec::new();
    for &figure in Figure::ALL {
        miniatures.extend(figure.creature().sizes.iter().map(|&hexes| Miniature { hexes, ..usual(figure) }));
    }
    miniatures.extend(splits().flatten());
    miniatures.into_iter().flat_map(|miniature| [miniature, Miniature { fallen: true, ..miniature }]).collect()
}

/// Each head with its body.
fn splits() -> impl Iterator<Item = [Miniature; 2]> {
    figures(|creature| creature.body == Body::Jointed).map(|figure| {
        [Section::Head, Section::Body].map(|section| Miniature { hexes: 7, section: Some(section), ..usual(figure) })
    })
}

fn kits(figure: Figure) -> Vec<Kit> {
    let sexes = if figure.creature().has_sex { Sex::ALL } else { &[Sex::Male] };
    let arms = Weapon::ALL.iter().flat_map(|&weapon| [(weapon, false), (weapon, true)]);
    arms.flat_map(|(weapon, shield)| sexes.iter().map(move |&sex| Kit { weapon, shield, sex, ..Kit::BARE })).collect()
}

fn shapes(scene: &Scene) -> impl Iterator<Item = &crate::scene::Shape> {
    scene.items().map(|item| match item {
        Item::Shape(shape) => &**shape,
        _ => panic!("a figure is only shapes"),
    })
}

fn cover(scene: &Scene) -> Polygons {
    let filled = shapes(scene).filter(|shape| shape.fill.is_some());
    Polygons::union_all(&filled.map(|shape| Polygons::from_curve(&shape.path.to_curve(), 0.2)).collect::<Vec<_>>())
}

fn plain(miniature: &Miniature) -> Scene {
    miniature.draw(&Theme::new(Style::Primary), SIDE)
}

fn ground(hexes: &[Hex]) -> Polygons {
    let cells = hexes.iter().map(|hex| Polygons::polygon(&hex.corners(CELL)).grown(0.01, Corner::Sharp));
    Polygons::union_all(&cells.collect::<Vec<_>>())
}

/// Of its parts, which is far quicker than painting them.
fn likeness(miniature: &Miniature) -> u64 {
    fingerprint(&Vec::from_iter(miniature.whole().iter().map(|part| (Path::from(&part.path), part.classes.clone()))))
}

fn dressed(figure: Figure, sex: Sex, outfit: Outfit) -> Miniature {
    Miniature { kit: Kit { sex, outfit, ..figure.creature().kit }, ..usual(figure) }
}

/// Each value of each choice, alone or with a bare head for the hair.
fn outfits() -> [Vec<Outfit>; 6] {
    let (none, bare) = (Outfit::AS_DRAWN, Outfit { headgear: Some(Headgear::None), ..Outfit::AS_DRAWN });
    let short = Outfit { hair_style: Some(HairStyle::Short), ..bare };
    [
        Headgear::ALL[1..].iter().map(|&it| Outfit { headgear: Some(it), ..none }).collect(),
        HairStyle::ALL[1..].iter().map(|&it| Outfit { hair_style: Some(it), ..bare }).collect(),
        HairColour::ALL.iter().map(|&it| Outfit { hair_colour: Some(it), ..short }).collect(),
        Skin::ALL.iter().map(|&it| Outfit { skin: Some(it), ..bare }).collect(),
        Armour::ALL.iter().map(|&it| Outfit { armour: Some(it), ..none }).collect(),
        [Cloak::Side, Cloak::Dyed(SIDE)].map(|it| Outfit { cloak: Some(it), ..none }).into(),
    ]
}

/// What differs with no paint at all differs in every style.
#[test]
fn every_drawing_differs() {
    let (miniatures, theme) = (miniatures(), Theme::new(Style::Outline));
    let drawn: BTreeSet<u64> = miniatures.iter().map(|miniature| fingerprint(&miniature.draw(&theme, SIDE))).collect();
    assert_eq!(drawn.len(), miniatures.len());
}

#[test]
fn every_choice_of_kit_shows_standing_and_fallen() {
    for figure in figures(|creature| creature.is_armed) {
        for fallen in [false, true] {
            let draw = |kit| likeness(&Miniature { kit, fallen, ..usual(figure) });
            let drawn: BTreeSet<u64> = kits(figure).into_iter().map(draw).collect();
            assert_eq!(drawn.len(), kits(figure).len(), "{figure:?}");
        }
    }
}

#[test]
fn every_person_shows_every_outfit_standing_and_fallen() {
    for figure in figures(|creature| creature.has_sex) {
        for (sex, fallen) in [(Sex::Female, false), (Sex::Male, false), (Sex::Male, true)] {
            let draw = |outfit| likeness(&Miniature { fallen, ..dressed(figure, sex, outfit) });
            for choices in outfits() {
                let drawn: BTreeSet<u64> = choices.iter().copied().map(draw).collect();
                assert_eq!(drawn.len(), choices.len(), "{figure:?} {sex} {:?}", choices[0]);
            }
        }
        let bare = Outfit { headgear: Some(Headgear::None), hair_style: Some(HairStyle::Short), ..Outfit::AS_DRAWN };
        assert_eq!(dressed(figure, Sex::Male, Outfit { skin: Some(Skin::Dark), ..bare }).unseen().next(), None);
        let uncloaked = dressed(figure, Sex::Male, Outfit { cloak: Some(Cloak::None), ..Outfit::AS_DRAWN });
        assert!(!uncloaked.whole().iter().any(|part| part.has("cloak")), "{figure:?}");
        let mailed = dressed(figure, Sex::Male, Outfit { armour: Some(Armour::Mail), ..Outfit::AS_DRAWN });
        assert!(!mailed.whole().iter().any(|part| part.has("arm") && !shade::is_detail(part)), "{figure:?}");
        assert!(usual(figure).whole().iter().any(|part| part.has("arm")), "{figure:?} has no arm to put a sleeve on");
    }
}

#[test]
fn the_plain_styles_have_no_grey_and_outline_has_no_solid_area() {
    let fighter = Figure::from_name("fighter").unwrap();
    let dressed = outfits().into_iter().flatten().map(|outfit| dressed(fighter, Sex::Female, outfit));
    for (index, miniature) in miniatures().into_iter().chain(dressed).enumerate() {
        // The colours of `bw` are the painter's alone, so a sample will do.
        for style in [Style::Outline, Style::Bw].into_iter().take(if index % 15 == 0 { 2 } else { 1 }) {
            for shape in shapes(&miniature.draw(&Theme::new(style), SIDE)) {
                let mut colours = shape.fill.into_iter().chain(shape.stroke.as_ref().map(|stroke| stroke.colour));
                assert!(colours.all(|colour| colour == Colour::BLACK || colour == Colour::WHITE), "{miniature:?}");
                if style == Style::Outline && shape.fill == Some(Colour::BLACK) {
                    let core = Polygons::from_curve(&shape.path.to_curve(), 0.1).grown(-2.2, Corner::Round);
                    assert!(core.is_empty(), "{miniature:?} has a solid area at {:?}", core.bounds());
                }
            }
        }
    }
}

#[test]
fn an_eye_on_a_colouring_page_is_never_blank() {
    for name in ["fighter", "priest", "bard"] {
        let miniature = usual(Figure::from_name(name).unwrap());
        let room = Polygons::rect(crate::base::geometry::Rect::new(-70.0, -70.0, 70.0, 70.0));
        let scene = miniature.draw_enlarged(&room, 1.4, &Theme::new(Style::Outline), SIDE);
        assert!(shapes(&scene).filter(|shape| shape.fill == Some(Colour::BLACK)).count() >= 2, "{name}");
    }
}

#[test]
fn figures_fill_their_hexes_and_keep_off_the_rim_and_band() {
    let mut faults = Vec::new();
    for miniature in miniatures() {
        let (footing, art) = (miniature.footing(), cover(&plain(&miniature)));
        // A section may run over the cut wherever its other section can lie.
        let joined: Vec<Hex> = match miniature.section {
            Some(Section::Head) => vec![Hex::ORIGIN],
            Some(Section::Body) => (1..=4).map(|side| Hex::ORIGIN.neighbour(side)).collect(),
            None => Vec::new(),
        };
        let top = footing.band.centre(CELL) - (0.0, CELL / 2.0);
        let band = Polygons::rect(Rect::new(top.x - CELL, top.y, top.x + CELL, top.y + BAND));
        let room = ground(&[footing.footprint.as_slice(), &joined].concat()).grown(-RIM, Corner::Sharp);
        let mut spill = art.intersection(&ground(&footing.footprint)).minus(&room);
        if miniature.section.is_none() {
            spill = art.minus(&room);
        }
        // A shoulder passes under the end of the head's band.
        if miniature.section != Some(Section::Head) {
            spill = spill.union(&art.intersection(&band.intersection(&ground(&[footing.band]))));
        }
        let share = art.area() / ground(&footing.footprint).area();
        if spill.area() > 0.5 || (share < 0.22 && !miniature.fallen) {
            faults.push(format!(
                "{miniature:?} covers {share:.2} and spills {:.1} at {:.0?}",
                spill.area(),
                spill.bounds()
            ));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_split_figures_neck_meets_its_shoulders_in_all_three_positions() {
    for [head, body] in splits().flat_map(|pair| [pair, pair.map(|miniature| Miniature { fallen: true, ..miniature })])
    {
        let (neck, shoulders) = (cover(&plain(&head)), cover(&plain(&body)));
        let [left, corner, right] = [4, 3, 2].map(|corner| Hex::ORIGIN.corners(CELL)[corner]);
        for steps in HEAD_TURNS {
            let turn = pose(Point::ZERO, (60.0 * steps as f64).to_radians(), 1.0);
            assert!(head.footing().footprint.iter().all(|hex| !body.footing().footprint.contains(&hex.turned(steps))));
            for point in [corner.lerp(left, 0.6), corner, corner.lerp(right, 0.6)] {
                assert!(
                    neck.contains(point) && shoulders.contains(turn * point),
                    "a gap at {point} after {steps} steps"
                );
            }
        }
    }
}

#[test]
fn a_large_figure_fills_a_circle_and_a_small_one_keeps_its_size() {
    let circle = Polygons::from_curve(&Path::circle(Point::ZERO, 100.0).to_curve(), 0.1);
    for figure in figures(|creature| creature.usual_size() > 1) {
        let art = cover(&usual(figure).draw_within(&circle, &Theme::new(Style::Primary), SIDE));
        assert!(art.minus(&circle).is_empty(), "{figure:?} leaves the circle");
        assert!(!art.minus(&circle.grown(-4.0, Corner::Round)).is_empty(), "{figure:?} could be larger");
    }
    let halfling = assemble::parts(&usual(Figure::from_name("halfling").unwrap()), "stabbing");
    assert_eq!(magnification(fit::within(&circle, &halfling, 1.0)), 1.0);
}
