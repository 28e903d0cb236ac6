//! A value for each spot, at a cost that follows the spots in use and not the size of the map.

use super::Spot;

const PAGE: usize = 256;

#[derive(Default)]
pub struct Sparse<T> {
    pages: Vec<Option<Box<[T; PAGE]>>>,
}

impl<T: Copy + Default> Sparse<T> {
    pub fn get(&self, spot: Spot) -> T {
        let page = self.pages.get(spot as usize / PAGE).and_then(Option::as_ref);
        page.map_or_else(T::default, |page| page[spot as usize % PAGE])
    }

    pub fn get_mut(&mut self, spot: Spot) -> &mut T {
        let page = spot as usize / PAGE;
        if page >= self.pages.len() {
            self.pages.resize(page + 1, None);
        }
        &mut self.pages[page].get_or_insert_with(|| Box::new([T::default(); PAGE]))
            [spot as usize % PAGE]
    }
}
