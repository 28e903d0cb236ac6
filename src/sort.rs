//! A radix sort. It takes linear time, and adds less to the wasm than a comparison sort does.

/// Sorts by the high 32 bits. Items that tie keep their order, so the low 32 can carry an index.
pub fn sort_by_high_half(items: &mut Vec<u64>) {
    let mut sorted = vec![0; items.len()];
    let used = items.iter().fold(0, |bits, item| bits | item);
    let key_bits = 32_u32.saturating_sub(used.leading_zeros());
    // As few passes as a table of places allows that fits the cache, and is not mostly empty.
    let passes = key_bits.div_ceil(items.len().clamp(16, 512).ilog2() + 2);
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

/// The indices of some items, sorted by their first keys, on a tie by the next, and so on.
pub fn ranked_by(keys: &[&[u64]]) -> Vec<u32> {
    let mut items: Vec<u64> = (0..keys[0].len() as u64).collect();
    // From the least telling half of a key up: each sort leaves ties as the one before had them.
    for keys in keys.iter().rev() {
        for shift in [0, 32] {
            for item in &mut items {
                let index = *item as u32;
                *item = keys[index as usize] >> shift << 32 | u64::from(index);
            }
            sort_by_high_half(&mut items);
        }
    }
    items.iter().map(|&item| item as u32).collect()
}

/// A key that sorts as the number does.
pub fn order_of(number: f64) -> u64 {
    // Adding 0 turns -0 into 0.
    let bits = (number + 0.0).to_bits();
    if number < 0.0 { !bits } else { bits | 1 << 63 }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_radix_sort_is_stable_for_keys_of_any_width() {
        for bits in 0..=32 {
            let key = |index: u64| index.wrapping_mul(0x9e37_79b9) & ((1 << bits) - 1);
            let mut items: Vec<u64> =
                (0..500).map(|index| key(index % 200) << 32 | index).collect();
            let expected = Vec::from_iter(BTreeSet::from_iter(items.clone()));
            sort_by_high_half(&mut items);
            assert_eq!(items, expected);
        }
    }
}
