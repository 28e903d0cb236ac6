//! The Hilbert curve: a path through every cell of a square that keeps near cells near in time.

/// How far along a Hilbert curve through 2^levels by 2^levels cells the cell `x`, `y` is.
/// `levels` is a multiple of 4.
pub fn hilbert_place(x: u32, y: u32, levels: u32) -> u32 {
    let (mut place, mut turn) = (0, 0);
    for level in (0..levels / 4).rev() {
        let digit = |value: u32| value >> (4 * level) & 15;
        let entry = u32::from(HILBERT[(turn << 8 | digit(x) << 4 | digit(y)) as usize & 1023]);
        (place, turn) = (place << 8 | entry & 255, entry >> 8);
    }
    place
}

/// Four levels of the curve at a look-up: from a turn and a cell of 16 by 16 to the turn inside
/// that cell and its place. A turn has one bit for swapping the axes and one for reversing both.
static HILBERT: [u16; 1024] = {
    let mut table = [0; 1024];
    let mut index = 0;
    while index < 1024 {
        let (mut turn, mut place, mut level) = (index >> 8, 0, 4);
        while level > 0 {
            level -= 1;
            let (x, y) = ((index >> (4 + level) ^ turn >> 1) & 1, (index >> level ^ turn >> 1) & 1);
            let (right, down) = if turn & 1 == 1 { (y, x) } else { (x, y) };
            place = place << 2 | (3 * right) ^ down;
            if down == 0 {
                turn ^= 1 | right << 1;
            }
        }
        table[index] = (turn << 8 | place) as u16;
        index += 1;
    }
    table
};
