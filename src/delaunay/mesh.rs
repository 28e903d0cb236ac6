//! Which triangle touches which. No coordinates are needed here.
//!
//! A triangle is three half-edges in a row, and goes by the number of the first. Each half-edge
//! has an apex, the vertex opposite it, and a twin that runs the other way in the neighbour.
//!
//! ```text
//!                  b
//!                / ^| \
//!       next(e) /  ||  \          apex(e) = c
//!              c  e||f  d         twin(e) = f
//!   previous(e) \  ||  /          apex(f) = d
//!                \ |v /
//!                  a
//! ```

/// The back of the super triangle. With it every edge has a twin, and no loop checks for a border.
pub const OUTSIDE: u32 = 0;

/// The front of the super triangle, until the first point replaces it.
pub const INSIDE: u32 = 3;

pub struct Mesh {
    /// The vertex opposite each half-edge.
    pub apexes: Vec<u32>,
    /// The twin of each half-edge.
    pub twins: Vec<u32>,
    /// How many half-edges are in use.
    used: u32,
}

/// The triangle that owns `edge`.
pub fn triangle_of(edge: u32) -> u32 {
    edge - edge % 3
}

/// The half-edge that follows `edge` around its triangle.
pub fn next(edge: u32) -> u32 {
    // A table in bits, since an `if` would be guessed wrong one time in three.
    triangle_of(edge) + (0b00_10_01 >> (2 * (edge % 3)) & 3)
}

/// The half-edge that `edge` follows.
pub fn previous(edge: u32) -> u32 {
    triangle_of(edge) + (0b01_00_10 >> (2 * (edge % 3)) & 3)
}

impl Mesh {
    /// The two faces of the super triangle, with space for `count` points inside.
    pub fn new(count: u32) -> Self {
        let [a, b, c] = [count, count + 1, count + 2];
        let edge_count = 6 * (count as usize + 1);
        let mut mesh = Self { apexes: vec![0; edge_count], twins: vec![0; edge_count], used: 6 };
        let [ab, bc, ca] = mesh.set_triangle(OUTSIDE, [a, b, c]);
        let [ac, cb, ba] = mesh.set_triangle(INSIDE, [a, c, b]);
        for (edge, twin) in [(ab, ba), (bc, cb), (ca, ac)] {
            mesh.link(edge, twin);
        }
        mesh
    }

    pub fn apex(&self, edge: u32) -> u32 {
        self.apexes[edge as usize]
    }

    pub fn twin(&self, edge: u32) -> u32 {
        self.twins[edge as usize]
    }

    /// The start, the end and the apex of `edge`.
    pub fn triangle_at(&self, edge: u32) -> [u32; 3] {
        [self.apex(next(edge)), self.apex(previous(edge)), self.apex(edge)]
    }

    /// Room for one more triangle.
    pub fn make_room(&mut self) -> u32 {
        self.used += 3;
        self.used - 3
    }

    /// Puts a triangle in `room`. Gives its half-edges from `a`, from `b` and from `c`.
    pub fn set_triangle(&mut self, room: u32, [a, b, c]: [u32; 3]) -> [u32; 3] {
        self.apexes[room as usize..][..3].copy_from_slice(&[c, a, b]);
        [room, room + 1, room + 2]
    }

    /// Makes twins of two half-edges.
    pub fn link(&mut self, edge: u32, twin: u32) {
        self.twins[edge as usize] = twin;
        self.twins[twin as usize] = edge;
    }

    /// Drops the space that merged points did not need.
    pub fn trim(&mut self) {
        self.apexes.truncate(self.used as usize);
        self.twins.truncate(self.used as usize);
    }
}
