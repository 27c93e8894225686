//! A row of pictures on one line of ground, for a space too low to hold a landscape.

use crate::art::scenery::Easel;
use crate::base::geometry::{Affine, Point, Size};
use crate::model::{Feature, Terrain};
use crate::scene::{Path, Scene, Stroke, Theme};

const PLACES: [Feature; 5] = [Feature::Village, Feature::Tower, Feature::Castle, Feature::Stones, Feature::Temple];
/// The least room for a picture, against its height.
const PITCH: f64 = 1.12;

/// Each terrain, and a place between two if there is room. Its top left is at the origin.
pub fn frieze(terrains: &[Terrain], size: Size, theme: &Theme) -> Scene {
    let height = size.height.min(size.width / terrains.len() as f64 / PITCH);
    let (easel, radius, ground) = (Easel::in_points(theme), 0.56 * height, size.height - 0.6);
    let spare = ((size.width / height / PITCH) as usize).saturating_sub(terrains.len());
    let mut pictures = Vec::new();
    for (index, &terrain) in terrains.iter().enumerate() {
        if (1..=spare).contains(&index) {
            pictures.push(easel.places(PLACES[index % PLACES.len()], radius, 0.0).remove(0));
        }
        pictures.push(easel.emblems(terrain, radius).remove(0));
    }
    let gap = (size.width - pictures.iter().map(|picture| picture.bounds.width()).sum::<f64>()) / pictures.len() as f64;
    let (mut scene, mut left) = (Scene::new(), gap / 2.0);
    scene.stroke(
        Path::polyline(&[0.0, size.width].map(|x| Point::new(x, ground))),
        Stroke::new(theme.accent(), 1.2).sharp(),
    );
    for picture in pictures {
        scene.place(&picture, Affine::translate((left - picture.bounds.x0, size.height - picture.bounds.y1)));
        left += picture.bounds.width() + gap;
    }
    scene
}
