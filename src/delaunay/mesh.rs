//! Which triangle touches which. No coordinates are needed here.
//!
//! Triangle `t` owns the half-edges `3t`, `3t + 1` and `3t + 2`. Each runs from its vertex to the
//! next one's, and has a twin that runs the other way in the neighbouring triangle.
//!
//! ```text
//!                 b
//!               / ^| \
//!      next(e) /  ||  \          starts[e] = a
//!             c  e||f  d         starts[f] = b
//!  previous(e) \  ||  /          twins[e]  = f
//!               \ |v /
//!                 a
//! ```

/// The back of the super triangle. With it every edge has a twin, and no loop checks for a border.
pub const OUTSIDE: u32 = 0;

/// The super triangle, until the first point replaces it.
pub const FIRST: u32 = 1;

pub struct Mesh {
    /// The vertex at which each half-edge starts.
    pub starts: Vec<u32>,
    /// The twin of each half-edge.
    pub twins: Vec<u32>,
}

/// The half-edge that follows `edge` around its triangle.
pub fn next(edge: u32) -> u32 {
    if edge % 3 == 2 { edge - 2 } else { edge + 1 }
}

/// The half-edge that `edge` follows.
pub fn previous(edge: u32) -> u32 {
    if edge.is_multiple_of(3) { edge + 2 } else { edge - 1 }
}

impl Mesh {
    /// The two faces of the super triangle, with room for `count` points inside.
    pub fn new(count: u32) -> Self {
        let [a, b, c] = [count, count + 1, count + 2];
        let edge_count = 6 * (count as usize + 1);
        let mut mesh = Self { starts: vec![0; edge_count], twins: vec![0; edge_count] };
        mesh.starts[..6].copy_from_slice(&[a, b, c, a, c, b]);
        mesh.twins[..6].copy_from_slice(&[5, 4, 3, 2, 1, 0]);
        mesh
    }

    pub fn start(&self, edge: u32) -> u32 {
        self.starts[edge as usize]
    }

    pub fn twin(&self, edge: u32) -> u32 {
        self.twins[edge as usize]
    }

    /// The vertices of the triangle that owns `edge`: its start, its end, and the one opposite.
    pub fn triangle_at(&self, edge: u32) -> [u32; 3] {
        [self.start(edge), self.start(next(edge)), self.start(previous(edge))]
    }

    /// Makes twins of two half-edges.
    pub fn link(&mut self, edge: u32, twin: u32) {
        self.twins[edge as usize] = twin;
        self.twins[twin as usize] = edge;
    }

    /// Forgets all but the first `count` triangles.
    pub fn truncate(&mut self, count: u32) {
        self.starts.truncate(3 * count as usize);
        self.twins.truncate(3 * count as usize);
    }
}
