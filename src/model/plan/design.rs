//! How a room is described: its shape, where its doors may go, and what is in it.
//!
//! Cells' centres are whole numbers here. From above, a room's axis is x = 0, its head is north and its way in is
//! south. From the side, its lowest dry row is y = 0.

use serde::{Deserialize, Serialize};

use super::{Door, Footprint, INSET, Prop, Sign, Square, Stuff, View, rect};
use crate::base::geometry::{Affine, Point, pose};

/// In the side view, the height of the ground in row 0.
pub const GROUND: f64 = 0.5 - INSET;

/// What is drawn to fit a room, under its props.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decor {
    /// A table, a plinth or a patch of floor.
    Slab(Stuff),
    Rug,
    /// This many steps, up or down to its middle.
    Steps(u8),
    Chequer,
    /// Water with a built rim.
    Basin,
    Water,
    Lava,
    Chasm,
    /// Dry ground amid water or lava.
    Island,
    /// A dry way along the form's longer side.
    Bridge,
    SteppingStones,
    Terrace,
    Rails,
    /// In the side view: a column from floor to ceiling.
    Pier,
    /// In the side view: a niche or an arch in the far wall.
    Recess,
}

impl Decor {
    /// The feature that it makes of a cell that cannot be walked on.
    pub fn hazard(self) -> Option<&'static str> {
        match self {
            Self::Basin | Self::Water => Some("water"),
            Self::Lava => Some("lava"),
            Self::Chasm => Some("chasm"),
            _ => None,
        }
    }

    pub fn is_seen_from(self, view: View) -> bool {
        match self {
            Self::Pier | Self::Recess => view == View::Side,
            Self::Steps(_) | Self::Water | Self::Lava | Self::Bridge => true,
            _ => view == View::Top,
        }
    }

    pub fn is_dry(self) -> bool {
        matches!(self, Self::Island | Self::Bridge | Self::SteppingStones)
    }
}

#[derive(Clone, Debug)]
pub struct Design {
    pub name: &'static str,
    /// What the key says of it.
    pub note: &'static str,
    /// They must overlap by more than the thickness of a wall.
    pub forms: Vec<Footprint>,
    pub entry: Door,
    /// A cave: its walls follow its cells, not its forms.
    pub wild: bool,
    /// The cells of its east half that may take a door, as may their mirror images. If none, any that is clear.
    pub gates: Vec<Square>,
    /// What it offers at the end of a dead end.
    pub feature: Option<&'static str>,
    pub props: Vec<Prop>,
    /// Whether it came with props. One that is read back has lost them to its space.
    pub is_furnished: bool,
    pub decor: Vec<(Decor, Footprint)>,
    /// The props from here on were put by the last call, and are what `turned`, `scaled` and `loose` change.
    pub latest: usize,
}

impl Design {
    /// What a dead end may offer.
    pub const FEATURES: [&str; 5] = ["stair", "cell", "statue", "shrine", "trap"];

    /// Walls alone, for a room that no dice dealt. There must be a form.
    pub fn bare(forms: Vec<Footprint>) -> Self {
        Self { forms, ..Self::new("", "", rect(1, 1)) }
    }

    pub fn new(name: &'static str, note: &'static str, form: Footprint) -> Self {
        let (gates, props, decor) = (Vec::new(), Vec::new(), Vec::new());
        let (entry, forms) = (Door::Plain, vec![form]);
        Self {
            name,
            note,
            forms,
            entry,
            wild: false,
            gates,
            feature: None,
            props,
            is_furnished: false,
            decor,
            latest: 0,
        }
    }

    pub fn cave(name: &'static str, note: &'static str, form: Footprint) -> Self {
        Self { wild: true, entry: Door::Open, ..Self::new(name, note, form) }
    }

    pub fn with(mut self, form: Footprint) -> Self {
        self.forms.push(form);
        self
    }

    /// Cuts a round-headed niche behind each of the latest props.
    pub fn in_niches(mut self, radius: f64) -> Self {
        for prop in &self.props[self.latest..] {
            let (head, mouth) = (prop.at(), prop.place * Point::new(0.0, 0.7));
            let span = kurbo::Rect::from_points(head, mouth);
            let is_slanted = span.width().min(span.height()) > 0.01;
            let (span, centre) = if is_slanted { (kurbo::Size::ZERO, head) } else { (span.size(), span.center()) };
            let niche = rect(span.width + 2.0 * radius, span.height + 2.0 * radius).rounded(radius);
            self.forms.push(niche.at(centre.x, centre.y));
        }
        self
    }

    pub fn gates(mut self, gates: &[(i32, i32)]) -> Self {
        self.gates.extend(gates.iter().map(|&(x, y)| Square(x, y)));
        self
    }

    pub fn entry(self, entry: Door) -> Self {
        Self { entry, ..self }
    }

    pub fn feature(self, feature: &'static str) -> Self {
        debug_assert!(Self::FEATURES.contains(&feature));
        Self { feature: Some(feature), ..self }
    }

    pub fn lay(mut self, decor: Decor, form: Footprint) -> Self {
        self.decor.push((decor, form));
        self
    }

    pub fn lay_pair(self, decor: Decor, form: Footprint) -> Self {
        self.lay(decor, form).lay(decor, form.at(-form.centre.x, form.centre.y))
    }

    pub fn put(self, sign: Sign, x: impl Into<f64>, y: impl Into<f64>) -> Self {
        self.put_all(sign, [Affine::translate((x.into(), y.into()))])
    }

    /// A prop and its mirror image.
    pub fn pair(self, sign: Sign, x: impl Into<f64>, y: impl Into<f64>) -> Self {
        self.pairs(sign, x, [y.into()])
    }

    /// A row of props down each side.
    pub fn pairs(self, sign: Sign, x: impl Into<f64>, ys: impl IntoIterator<Item = impl Into<f64>>) -> Self {
        let x = x.into();
        let places = ys.into_iter().map(|y| Affine::translate((x, y.into())));
        self.put_all(sign, places.flat_map(|place| [place, Affine::FLIP_X * place]))
    }

    /// A row of props across the room.
    pub fn row(self, sign: Sign, xs: impl IntoIterator<Item = impl Into<f64>>, y: impl Into<f64>) -> Self {
        let y = y.into();
        self.put_all(sign, xs.into_iter().map(|x| Affine::translate((x.into(), y))))
    }

    /// Props that face the origin, the first of them `start` degrees clockwise from north.
    pub fn ring(self, sign: Sign, radius: f64, count: u32, start: f64) -> Self {
        let angle = |n: u32| (start + f64::from(n) * 360.0 / f64::from(count)).to_radians();
        let place = |n| pose(Point::ZERO, angle(n), 1.0) * Affine::translate((0.0, -radius));
        self.put_all(sign, (0..count).map(place))
    }

    /// In the side view: props on the ground.
    pub fn stand(self, sign: Sign, xs: impl IntoIterator<Item = impl Into<f64>>) -> Self {
        self.row(sign, xs, GROUND)
    }

    /// The same, but loose.
    pub fn clutter(self, sign: Sign, xs: impl IntoIterator<Item = impl Into<f64>>) -> Self {
        self.stand(sign, xs).loose()
    }

    fn put_all(mut self, sign: Sign, places: impl IntoIterator<Item = Affine>) -> Self {
        (self.latest, self.is_furnished) = (self.props.len(), true);
        self.props.extend(places.into_iter().map(|place| Prop::new(sign, place)));
        self
    }

    /// Turns the latest props clockwise.
    pub fn turned(self, degrees: impl Into<f64>) -> Self {
        let turn = pose(Point::ZERO, degrees.into().to_radians(), 1.0);
        self.change(|prop| prop.place *= turn)
    }

    pub fn scaled(self, scale: f64) -> Self {
        self.change(|prop| prop.place *= Affine::scale(scale))
    }

    pub fn loose(self) -> Self {
        self.change(|prop| prop.loose = true)
    }

    pub fn change(mut self, change: impl FnMut(&mut Prop)) -> Self {
        self.props[self.latest..].iter_mut().for_each(change);
        self
    }

    /// About how far inside its walls a point is.
    pub fn depth(&self, point: Point) -> f64 {
        self.forms.iter().map(|form| form.depth(point)).fold(f64::MIN, f64::max)
    }
}
