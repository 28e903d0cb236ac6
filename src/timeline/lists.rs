//! An algorithm's data structures, as rows that each live for a range of steps.

use super::{Ink, Lifetime, Mark, MarkId, Phrase, Role, Timeline};
use crate::sort::sort_by_high_half;

/// What a row stands for in the picture.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Nothing,
    /// This mark, alive or not.
    Mark(MarkId),
    /// The living marks of this group.
    Group(u32),
}

impl From<Option<MarkId>> for Subject {
    fn from(mark: Option<MarkId>) -> Self {
        mark.map_or(Self::Nothing, Self::Mark)
    }
}

#[derive(Clone, Debug)]
pub struct Row {
    pub lifetime: Lifetime,
    /// Rows are listed by this, then as they were added.
    pub order: u32,
    pub text: Phrase,
    pub ink: Ink,
    pub subject: Subject,
}

/// Names a row while it is being recorded.
#[derive(Clone, Copy, Debug)]
pub struct RowId {
    pub(super) list: u32,
    pub(super) index: u32,
}

/// Every row that one data structure ever has.
#[derive(Clone, Debug)]
pub struct List {
    /// The key of its title.
    pub key: &'static str,
    pub rows: Vec<Row>,
    /// Indices into `rows`, as they are listed. With the lifetimes here, a scan reads no dead row.
    pub(super) listing: Vec<(Lifetime, u32)>,
}

impl List {
    /// The rows alive at a step, in order, each with its index in `rows`.
    pub fn rows_at(&self, step: u32) -> impl Iterator<Item = (u32, &Row)> {
        let alive = self.listing.iter().filter(move |(lifetime, _)| lifetime.contains(step));
        alive.map(|&(_, index)| (index, &self.rows[index as usize]))
    }

    pub(super) fn sort(&mut self) {
        let key = |(index, row): (usize, &Row)| u64::from(row.order) << 32 | index as u64;
        let mut keys: Vec<u64> = self.rows.iter().enumerate().map(key).collect();
        sort_by_high_half(&mut keys);
        self.listing =
            keys.iter().map(|&key| (self.rows[key as u32 as usize].lifetime, key as u32)).collect();
    }
}

impl Timeline {
    pub fn lists(&self) -> &[List] {
        &self.lists
    }

    /// The marks that a subject stands for at a step.
    pub fn marks_of(&self, subject: Subject, step: u32) -> Vec<(&'static Role, &Mark)> {
        match subject {
            Subject::Nothing => Vec::new(),
            Subject::Mark(id) => vec![self.mark(id)],
            Subject::Group(group) => {
                let mut members = Vec::new();
                for layer in self.layers() {
                    let alive = layer.marks_where(|life| life.contains(step));
                    members.extend(
                        alive.filter(|mark| mark.group == group).map(|mark| (layer.role, mark)),
                    );
                }
                members
            }
        }
    }
}
