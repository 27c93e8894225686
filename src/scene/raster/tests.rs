use std::f64::consts::PI;

use tiny_skia::IntRect;

use super::*;
use crate::base::Seed;
use crate::scene::{Cap, Join, Path, Stroke};

fn painted(scene: &Scene, corner: (f64, f64), side: u32) -> Pixmap {
    let mut canvas = Pixmap::new(side, side).unwrap();
    Painter::new(true).paint(&mut canvas, scene, Affine::translate((-corner.0, -corner.1)));
    canvas
}

/// In pixels.
fn ink_of(shape: Shape) -> f64 {
    painted(&shape.into(), (0.0, 0.0), 100).pixels().iter().map(|pixel| f64::from(pixel.alpha()) / 255.0).sum()
}

#[test]
fn shapes_take_as_much_ink_as_they_have_area() {
    let (pen, middle) = (Stroke::new(Colour::BLACK, 4.0), Point::new(50.3, 49.6));
    let line = || Path::polyline(&[Point::new(20.0, 20.0), Point::new(50.0, 60.0)]);
    let square = || Path::from(Rect::from_center_size(middle, (40.0, 40.0)));
    let rings = || Path::from_iter([30.0, 20.0].map(|radius| Path::circle(middle, radius)));
    let cases = [
        (Shape::filled(rings(), Colour::BLACK), PI * 900.0),
        (Shape { even_odd: true, ..Shape::filled(rings(), Colour::BLACK) }, PI * 500.0),
        (Shape::filled(Path::circle(Point::new(100.0, 0.0), 40.0), Colour::BLACK), PI * 400.0),
        (Shape::stroked(line(), pen.clone()), 200.0 + PI * 4.0),
        (Shape::stroked(line(), Stroke { cap: Cap::Square, ..pen.clone() }), 216.0),
        (Shape::stroked(line(), pen.clone().sharp().dashed(&[15.0])), 120.0),
        (Shape::stroked(line(), Stroke::new(Colour::BLACK, 0.5).sharp()), 25.0),
        (Shape::stroked(square(), pen.clone().sharp()), 640.0),
        (Shape::stroked(square(), Stroke { join: Join::Bevel, width: 10.0, ..pen.clone() }), 1550.0),
        (Shape::stroked(Path::polyline(&[middle, middle]), Stroke { width: 20.0, ..pen.clone() }), PI * 100.0),
        (Shape::stroked(Path::circle(middle, 3.0), Stroke { width: 30.0, ..pen }), PI * 324.0),
    ];
    for (index, (shape, area)) in cases.into_iter().enumerate() {
        let ink = ink_of(shape);
        assert!((ink / area - 1.0).abs() < 0.015, "shape {index} takes {ink}, not {area}");
    }
}

#[test]
fn a_window_matches_the_whole() {
    let (mut dice, mut scribbles, mut scene) = (Seed::new("scribbles").dice("points"), Scene::new(), Scene::new());
    for index in 0..30 {
        let mut point = || Point::new(dice.between(-50.0, 170.0), dice.between(-50.0, 170.0));
        let mut path = Path::polyline(&[point(), point()]);
        path.curve_to(point(), point(), point());
        let pen = Stroke::new(Colour::BLACK, 0.4 * f64::from(index)).dashed(&[9.0, 20.0][..index as usize % 3]);
        scribbles.fill_and_stroke(path, Colour::hex(0x08_0503 * index), pen);
    }
    scene.clipped(scribbles, Path::circle(Point::new(60.0, 60.0), 35.0));
    let (whole, part) = (painted(&scene, (0.0, 0.0), 120), painted(&scene, (20.0, 45.0), 50));
    let same = whole.clone_rect(IntRect::from_xywh(20, 45, 50, 50).unwrap()).unwrap();
    assert!(same.data().iter().zip(part.data()).all(|(one, other)| one.abs_diff(*other) <= 16));
    assert_eq!([(60, 60), (5, 5)].map(|(x, y)| whole.pixel(x, y).unwrap().alpha()), [255, 0]);
}
