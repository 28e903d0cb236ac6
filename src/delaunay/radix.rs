//! A radix sort: several times faster than comparing, and a few hundred bytes of wasm.

/// Sorts by the high 32 bits. Items that tie keep their order, so the low 32 can carry an index.
pub fn sort_by_high_half(items: &mut Vec<u64>) {
    let mut sorted = vec![0; items.len()];
    let used = items.iter().fold(0, |bits, item| bits | item);
    for shift in (32..64 - used.leading_zeros()).step_by(8) {
        let digit = |item: u64| usize::from((item >> shift) as u8);
        let mut places = [0_u32; 256];
        for &item in items.iter() {
            places[digit(item)] += 1;
        }
        let mut total = 0;
        for place in &mut places {
            total += std::mem::replace(place, total);
        }
        for &item in items.iter() {
            let place = &mut places[digit(item)];
            sorted[*place as usize] = item;
            *place += 1;
        }
        std::mem::swap(items, &mut sorted);
    }
}
