//! What the JSON holds of a plan besides its squares, so that the same picture comes back.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::*;
use crate::base::Side;
use crate::base::geometry::magnification;
use crate::model::Terrain;

/// In squares. Nothing that is drawn is larger, or lies further off.
const LONGEST: f64 = 260_000.0;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Drawing {
    view: View,
    outside: Option<Terrain>,
    spaces: Vec<SavedSpace>,
    /// A cell, its side, what stands there, and how far past the edge.
    links: Vec<(Square, Side, Door, f64)>,
    exits: Vec<(Square, Side)>,
    loose_ends: Vec<(Square, Side)>,
    windows: Vec<(Square, Side)>,
    entries: Vec<Square>,
    hazards: Vec<(Square, Hazard)>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedSpace {
    r#type: Kind,
    cells: Vec<Square>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    wild: bool,
    district: Square,
    #[serde(skip_serializing_if = "Option::is_none")]
    floor: Option<Paving>,
    #[serde(skip_serializing_if = "Option::is_none")]
    design: Option<SavedDesign>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    things: Vec<SavedProp>,
}

named! {
    #[derive(Default)]
    enum Kind { Mouth = "mouth", Passage = "passage", #[default] Corridor = "corridor", Room = "room" }
}

#[derive(Serialize, Deserialize)]
struct SavedDesign {
    /// The square of its origin, and the steps that are its own east and south.
    pose: [Square; 3],
    forms: Vec<SavedForm>,
    decor: Vec<(Decor, SavedForm)>,
    /// The rock that its walls cut into, and the squares that they keep out of.
    rock: Vec<Square>,
    cuts: Vec<Square>,
    feature: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    furnished: bool,
}

/// Its middle, half its width and height, and its edge.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct SavedForm([f64; 4], Contour);

#[derive(Serialize, Deserialize)]
struct SavedProp {
    r#type: Sign,
    /// As an SVG matrix.
    place: [f64; 6],
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    loose: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    secret: bool,
}

/// Few enough digits to be read back exactly.
fn short(number: f64) -> f64 {
    (number * 1e6).round() / 1e6 + 0.0
}

impl SavedForm {
    fn of(form: Footprint) -> Self {
        let edge = match form.edge {
            Contour::Cut(corner) => Contour::Cut(short(corner)),
            Contour::Rounded(radius) => Contour::Rounded(short(radius)),
            Contour::Wavy(waves) => Contour::Wavy(waves.map(|(height, phase)| (short(height), short(phase)))),
            sides @ Contour::Sides(_) => sides,
        };
        Self([form.centre.x, form.centre.y, form.half.x, form.half.y].map(short), edge)
    }

    /// Within a plan of `size`.
    fn read(self, size: Square) -> Option<Footprint> {
        let (Self([x, y, across, down], edge), most) = (self, f64::from(size.0.max(size.1)));
        let is_sound = match edge {
            Contour::Cut(corner) | Contour::Rounded(corner) => (0.0..=across.max(down) + 1.0).contains(&corner),
            Contour::Wavy(waves) => waves.iter().all(|wave| wave.0.abs() < 1.0),
            Contour::Sides(count) => count >= 3,
        };
        let fits = x.abs().max(y.abs()) <= LONGEST && across.min(down) > 0.0 && across.max(down) <= most;
        let fits = fits && across * down <= f64::from(size.0 * size.1);
        (is_sound && fits).then_some(Footprint { centre: (x, y).into(), half: (across, down).into(), edge })
    }
}

impl SavedSpace {
    fn of(plan: &Plan, index: usize) -> Self {
        let space = &plan.spaces[index];
        let design = space.room().map(|(room, pose)| {
            let is_own_rock =
                |&cell: &Square| plan.contains(cell) && !plan[cell].floor && plan[cell].owner() == Some(index);
            SavedDesign {
                pose: [pose.at, pose.east, pose.south],
                forms: room.design.forms.iter().copied().map(SavedForm::of).collect(),
                decor: room.design.decor.iter().map(|&(decor, form)| (decor, SavedForm::of(form))).collect(),
                rock: room.claim.iter().map(|&cell| pose.cell(cell)).filter(is_own_rock).collect(),
                cuts: space.cuts.clone(),
                feature: room.design.feature.map(str::to_owned),
                furnished: room.design.is_furnished,
            }
        });
        let thing = |&Prop { sign, place, loose, secret, .. }: &Prop| SavedProp {
            r#type: sign,
            place: place.as_coeffs().map(short),
            loose,
            secret,
        };
        let r#type = match space.shape {
            Outline::Mouth => Kind::Mouth,
            Outline::Passage => Kind::Passage,
            Outline::Corridor => Kind::Corridor,
            Outline::Area | Outline::Room(..) => Kind::Room,
        };
        let Space { wild, district, paving, .. } = *space;
        let (cells, things) = (space.cells.clone(), space.props.iter().map(thing).collect());
        Self { r#type, cells, wild, district, floor: paving, design, things }
    }

    fn add_to(self, plan: &mut Plan) -> Option<()> {
        let is_free = |cell: &Square| plan.contains(*cell) && !plan[*cell].floor;
        (self.cells.iter().all(is_free) && BTreeSet::from_iter(&self.cells).len() == self.cells.len()).then_some(())?;
        let prop = |thing: &SavedProp| {
            let place = Affine::new(thing.place);
            let is_near = plan.bounds().inset(2.0).contains(place.translation().to_point());
            let is_sound = thing.place.iter().all(|part| part.abs() < LONGEST) && magnification(place) > 0.01;
            (is_near && is_sound).then(|| Prop {
                loose: thing.loose,
                secret: thing.secret,
                ..Prop::new(thing.r#type, place)
            })
        };
        let props = self.things.iter().map(prop).collect::<Option<_>>()?;
        let shape = match (&self.design, self.r#type) {
            (Some(design), _) => design.read(&self, plan)?,
            (None, Kind::Mouth) => Outline::Mouth,
            (None, Kind::Passage) => Outline::Passage,
            (None, Kind::Corridor) => Outline::Corridor,
            (None, Kind::Room) => Outline::Area,
        };
        let (rock, cuts) = self.design.map(|design| (design.rock, design.cuts)).unwrap_or_default();
        let space = Space::new(shape, self.cells, 0, self.wild);
        let index = plan.add_walled(Space { props, paving: self.floor, cuts, district: self.district, ..space });
        for cell in rock {
            if !plan[cell].floor {
                plan.give(cell, index, false);
            }
        }
        Some(())
    }
}

impl SavedDesign {
    fn read(&self, space: &SavedSpace, plan: &Plan) -> Option<Outline> {
        let [at, east, south] = self.pose;
        let is_posed = plan.contains(at) && STEPS.contains(&east) && [east.right(), -east.right()].contains(&south);
        let is_near = |cell: &Square| plan.bounds().inset(2.0).contains(cell.centre());
        let is_within = self.rock.iter().all(|&cell| plan.contains(cell)) && self.cuts.iter().all(is_near);
        (is_posed && is_within && !self.forms.is_empty()).then_some(())?;
        let forms = self.forms.iter().map(|form| form.read(plan.size)).collect::<Option<_>>()?;
        let decor = |&(decor, form): &(Decor, SavedForm)| {
            decor.is_seen_from(plan.view).then_some((decor, form.read(plan.size)?))
        };
        let design = Design {
            wild: space.wild,
            is_furnished: self.furnished,
            decor: self.decor.iter().map(decor).collect::<Option<_>>()?,
            feature: Design::FEATURES.into_iter().find(|&name| Some(name) == self.feature.as_deref()),
            ..Design::bare(forms)
        };
        let pose = Pose { at, east, south };
        let own = |cells: &[Square]| Vec::from_iter(cells.iter().map(|&cell| pose.inverse().cell(cell)));
        Some(Outline::Room(Room::of_cells(design, own(&space.cells), &own(&self.rock), plan.view), pose))
    }
}

impl Drawing {
    pub fn of(plan: &Plan) -> Self {
        let edges = |edges: &[Socket]| edges.iter().map(|at| (at.cell, at.side())).collect();
        let spaces = (0..plan.spaces.len()).filter(|&index| !plan.spaces[index].cells.is_empty());
        Self {
            view: plan.view,
            outside: plan.outside,
            spaces: spaces.map(|index| SavedSpace::of(plan, index)).collect(),
            links: plan.links.iter().map(|link| (link.at.cell, link.at.side(), link.door, link.setback)).collect(),
            exits: edges(&plan.exits),
            loose_ends: edges(&plan.loose_ends),
            windows: edges(&plan.windows),
            entries: plan.entries.clone(),
            hazards: plan.hazards.iter().map(|(&cell, &hazard)| (cell, hazard)).collect(),
        }
    }

    /// Of `size`, and open wherever floor meets floor but for `walls`. `None` if its parts do not fit together.
    pub fn plan(self, size: Square, walls: &BTreeSet<Socket>) -> Option<Plan> {
        let mut plan = Plan::new(size, self.view);
        self.spaces.into_iter().try_for_each(|space| space.add_to(&mut plan))?;
        let on_floor =
            |(cell, side): (Square, Side)| plan.is_floor(cell).then(|| Socket { cell, out: Square::towards(side) });
        let edges = |edges: Vec<(Square, Side)>| edges.into_iter().map(on_floor).collect::<Option<Vec<_>>>();
        let (exits, loose_ends, windows) = (edges(self.exits)?, edges(self.loose_ends)?, edges(self.windows)?);
        let link = |(cell, side, door, setback): (Square, Side, Door, f64)| {
            (door < Door::Wall && setback.abs() < LONGEST).then_some(Link {
                at: on_floor((cell, side))?,
                door,
                setback,
            })
        };
        let links = self.links.into_iter().map(link).collect::<Option<_>>()?;
        self.hazards
            .iter()
            .map(|hazard| hazard.0)
            .chain(self.entries.clone())
            .all(|cell| plan.is_floor(cell))
            .then_some(())?;
        let inner = plan.floor().flat_map(|cell| [EAST, SOUTH].map(|out| Socket { cell, out }));
        let open = inner.filter(|at| plan[at.beyond()].floor && !walls.contains(&at.edge()));
        for at in Vec::from_iter(open.chain(exits.iter().chain(&loose_ends).copied())) {
            plan.set_open(at, true);
        }
        let hazards = self.hazards.into_iter().collect();
        plan =
            Plan { links, exits, loose_ends, windows, hazards, entries: self.entries, outside: self.outside, ..plan };
        plan.forget_shut_ways();
        Some(plan)
    }
}
