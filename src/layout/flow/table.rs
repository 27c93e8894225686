//! Sets a table as strips, one for each line of each row.

use std::rc::Rc;

use super::block::Spacing;
use super::strips::{BASELINE, HANDWRITING, LEADING, Setter, Slab, rule};
use super::{Column, Prose, Table};
use crate::base::Sort;
use crate::base::geometry::{Point, Size};
use crate::scene::{Align, Path, Stroke, Type};

/// A compact table has a rule after this many rows.
const ROWS_IN_A_BAND: usize = 5;

/// How wide the table is when nothing wraps.
pub fn natural_width(setter: &Setter, table: &Table) -> f64 {
    let widths = natural_widths(setter, table);
    widths.iter().sum::<f64>() + gutter(setter, table) * widths.len().saturating_sub(1) as f64
}

pub fn strips(setter: &Setter, table: &Table, column: Size) -> Vec<Slab> {
    let grid = Ruling::new(setter, table, column.width);
    let header: Rc<[Slab]> = grid.header().into();
    let mut strips = header.to_vec();
    let count = table.rows.len();
    for (index, cells) in table.rows.iter().enumerate() {
        let mut row = grid.row(cells, body_type(setter), table.spacing);
        row.iter_mut().for_each(|strip| strip.header = Some(header.clone()));
        if let Some(last) = row.last_mut() {
            // Neither the first row nor the last stands alone in a column.
            last.glued = index + 1 < count && (index == 0 || index + 2 == count);
            if table.spacing != Spacing::Compact || (index + 1).is_multiple_of(ROWS_IN_A_BAND) || index + 1 == count {
                last.scene.stroke(rule(0.0, column.width, last.height - 0.2), setter.light_rule());
            }
        }
        strips.append(&mut row);
    }
    if table.fills_page {
        for mut spare in grid.row(&[], body_type(setter), table.spacing) {
            spare.scene.stroke(rule(0.0, column.width, spare.height - 0.2), setter.light_rule());
            let count = (column.height / spare.height) as usize;
            strips.extend(std::iter::repeat_n(Slab { glued: false, is_spare: true, ..spare }, count));
        }
    }
    strips
}

fn body_type(setter: &Setter) -> Type {
    Type::new((0.95 * setter.size).max(6.0)).tabular()
}

fn header_type(setter: &Setter) -> Type {
    Type::new((0.88 * setter.size).max(6.0)).bold()
}

fn gutter(setter: &Setter, table: &Table) -> f64 {
    setter.size * if table.spacing == Spacing::Compact { 0.5 } else { 0.8 }
}

fn natural_widths(setter: &Setter, table: &Table) -> Vec<f64> {
    let width = |(index, column): (usize, &Column)| {
        let heading = setter.breaker.natural_width(&column.heading.as_str().into(), header_type(setter));
        let cells = table.rows.iter().filter_map(|row| row.get(index));
        cells.map(|cell| setter.breaker.natural_width(cell, body_type(setter))).fold(heading, f64::max)
    };
    table.columns.iter().enumerate().map(width).collect()
}

/// Widths that add up to `room`: narrow columns keep theirs, and the wide ones share what is left.
fn narrowed(natural: &[f64], room: f64) -> Vec<f64> {
    let mut sorted = natural.to_vec();
    sorted.order_by(f64::total_cmp);
    let (mut left, mut most) = (room, room);
    for (index, width) in sorted.iter().enumerate() {
        most = left / (sorted.len() - index) as f64;
        if *width > most {
            break;
        }
        left -= width;
    }
    natural.iter().map(|width| width.min(most)).collect()
}

fn widened(natural: &[f64], table: &Table, spare: f64) -> Vec<f64> {
    let shares: f64 = table.columns.iter().map(|column| column.share).sum();
    let share = |own: f64| if shares > 0.0 { own / shares } else { 1.0 / natural.len() as f64 };
    natural.iter().zip(&table.columns).map(|(width, column)| width + spare * share(column.share)).collect()
}

struct Ruling<'a> {
    setter: &'a Setter<'a>,
    table: &'a Table,
    width: f64,
    gutter: f64,
    /// Each column's left side and width.
    columns: Vec<(f64, f64)>,
}

impl<'a> Ruling<'a> {
    fn new(setter: &'a Setter, table: &'a Table, width: f64) -> Self {
        let natural = natural_widths(setter, table);
        let gutters = natural.len().saturating_sub(1) as f64;
        let gutter = gutter(setter, table).min(width / 3.0 / gutters);
        let room = width - gutter * gutters;
        let spare = room - natural.iter().sum::<f64>();
        let widths = if spare < 0.0 { narrowed(&natural, room) } else { widened(&natural, table, spare) };
        let place = |left: &mut f64, width: f64| Some((std::mem::replace(left, *left + width + gutter), width));
        Self { setter, table, width, gutter, columns: widths.into_iter().scan(0.0, place).collect() }
    }

    fn header(&self) -> Vec<Slab> {
        if self.table.columns.iter().all(|column| column.heading.is_empty()) {
            return Vec::new();
        }
        let headings: Vec<Prose> = self.table.columns.iter().map(|column| column.heading.as_str().into()).collect();
        let mut strips = self.row(&headings, header_type(self.setter), Spacing::Usual);
        if let Some(last) = strips.last_mut() {
            let stroke = Stroke { colour: self.setter.theme.ink(), ..self.setter.firm_rule() };
            last.scene.stroke(rule(0.0, self.width, last.height - 0.3), stroke);
        }
        strips
    }

    /// Its lines, all glued.
    fn row(&self, cells: &[Prose], style: Type, spacing: Spacing) -> Vec<Slab> {
        let (ink, height) = (self.setter.theme.ink(), (LEADING - 0.05) * style.size);
        let padding = match spacing {
            Spacing::Compact => 0.0,
            Spacing::Usual => 0.16 * style.size,
            Spacing::Writing => (HANDWRITING - height).max(0.0) / 2.0,
        };
        let empty = || Slab { height, glued: true, ..Slab::default() };
        let mut strips = vec![empty()];
        for ((cell, column), &(left, width)) in cells.iter().zip(&self.table.columns).zip(&self.columns) {
            let x = match column.align {
                Align::Left => left,
                Align::Centre => left + width / 2.0,
                Align::Right => left + width,
            };
            for (index, line) in self.setter.breaker.lines(cell, style, width).into_iter().enumerate() {
                if index == strips.len() {
                    strips.push(empty());
                }
                let y = BASELINE * style.size + if index == 0 { padding } else { 0.0 };
                line.draw(&mut strips[index].scene, Point::new(x, y), column.align, ink, self.setter.theme);
            }
        }
        let last = strips.len() - 1;
        strips[0].height += padding;
        strips[last].height += padding;
        if spacing == Spacing::Writing {
            strips.iter_mut().for_each(|strip| self.rule_uprights(strip));
        }
        strips
    }

    fn rule_uprights(&self, strip: &mut Slab) {
        let mut uprights = Path::new();
        for (left, _) in self.columns.iter().skip(1) {
            let x = left - self.gutter / 2.0;
            uprights.add_polyline(&[Point::new(x, 0.0), Point::new(x, strip.height)]);
        }
        strip.scene.stroke(uprights, self.setter.light_rule());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_wide_columns_give_way() {
        assert_eq!(narrowed(&[10.0, 300.0, 20.0, 90.0], 130.0), [10.0, 50.0, 20.0, 50.0]);
    }
}
