//! A radix sort. It takes linear time, and adds less to the wasm than a comparison sort does.

/// Sorts by the high 32 bits. Items that tie keep their order, so the low 32 can carry an index.
pub fn sort_by_high_half(items: &mut Vec<u64>) {
    let mut sorted = vec![0; items.len()];
    let used = items.iter().fold(0, |bits, item| bits | item);
    let key_bits = 32_u32.saturating_sub(used.leading_zeros());
    // As few passes as a small table of places allows.
    let passes = key_bits.div_ceil(11);
    for pass in 0..passes {
        let digit_bits = key_bits.div_ceil(passes);
        let mut places = vec![0_u32; 1 << digit_bits];
        let digit =
            |item: u64| (item >> (32 + pass * digit_bits)) as usize & ((1 << digit_bits) - 1);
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
