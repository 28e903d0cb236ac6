//! Between the squares of a grid, their spots, and their places in the picture.

use crate::geometry::{Point, Rect, point};
use crate::walk::Spot;

#[derive(Clone, Copy)]
pub struct Lattice {
    pub columns: u32,
    pub rows: u32,
    /// The width of a square in the picture.
    pub unit: f64,
}

impl Lattice {
    pub fn spot(self, [x, y]: [u32; 2]) -> Spot {
        y * self.columns + x
    }

    pub fn square(self, spot: Spot) -> [u32; 2] {
        [spot % self.columns, spot / self.columns]
    }

    pub fn area(self, corner: [u32; 2], size: [u32; 2]) -> Rect {
        let [[x, y], [width, height]] =
            [corner, size].map(|pair| pair.map(|squares| f64::from(squares) * self.unit));
        Rect::new(x, y, width, height)
    }

    pub fn area_of(self, spot: Spot) -> Rect {
        self.area(self.square(spot), [1, 1])
    }

    /// The spots of a rectangle of squares.
    pub fn spots(self, [x, y]: [u32; 2], [width, height]: [u32; 2]) -> impl Iterator<Item = Spot> {
        (y..y + height).flat_map(move |y| (x..x + width).map(move |x| self.spot([x, y])))
    }

    /// The spots around `p`, with their middles. A click on a wall finds the floor beside it.
    pub fn near(self, p: Point, reach: f64) -> impl Iterator<Item = (Point, Spot)> {
        let window = Rect { min: p, max: p }.grown(reach + self.unit / 2.0);
        let square = |p: Point| {
            [
                ((p.x / self.unit) as u32).min(self.columns),
                ((p.y / self.unit) as u32).min(self.rows),
            ]
        };
        let (min, max) = (square(window.min), square(window.max + point(self.unit, self.unit)));
        self.spots(min, [0, 1].map(|axis| max[axis].saturating_sub(min[axis])))
            .map(move |spot| (self.area_of(spot).center(), spot))
    }
}
