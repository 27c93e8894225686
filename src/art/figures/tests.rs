use super::*;
use crate::art::Style;
use crate::named::Named;

#[test]
fn every_figure_is_drawn_in_every_style() {
    for &figure in Figure::ALL {
        for &style in Style::ALL {
            let bounds = Model::new(figure).draw(&Look::new(style), Colour::BLACK).bounds();
            assert!(bounds.width() > 55.0 && bounds.height() > 35.0, "{figure} in {style} covers {bounds:?}");
        }
    }
}
