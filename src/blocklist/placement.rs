//! Deciding which of a list's entries go into the filters, and which are stored as records.

use alloc::vec::Vec;

use super::UrlEntryKind::{self, Allow, Exemption, Page, Plain, Rule};
use super::entries::UrlEntries;
use super::entry::{MAX_HOST_BYTES, UrlEntry};
use super::keys::GUARDED_LISTS;
use super::records::MAX_LISTS;
use super::url::suffixes;
use crate::error::check_limit;
use crate::hash::{hash_bytes, remix};
use crate::sort::sort_distinct;
use crate::{Result, memory};

/// Only this many bytes of two paths are compared. At worst, a rule becomes a record needlessly.
const COMPARED_PATH_BYTES: usize = 256;

type Test = fn(&UrlEntry) -> bool;

/// Pairs of tests: one for entries that cancel, and one for the entries that those can cancel.
const CANCELLATIONS: [(Test, Test); 3] = [
    (|entry| entry.kind.is_exception(), |entry| is_rule(entry.kind) && !entry.kind.is_important()),
    (
        |entry| entry.kind.is_exception() && entry.kind.is_important(),
        |entry| is_rule(entry.kind) && entry.kind.is_important(),
    ),
    (|entry| entry.kind == Exemption, |entry| entry.kind == Plain && entry.is_whole_host()),
];

fn is_rule(kind: UrlEntryKind) -> bool {
    kind.is_adblock() && kind.blocks()
}

/// Adds to `filtered` the entries of `list` that go into filters, and returns those that become
/// records. An exception that overlaps no rule is dropped. `records` are those of earlier lists.
pub fn place<'a>(
    list: &'a UrlEntries,
    records: &UrlEntries,
    filtered: &mut UrlEntries,
) -> Result<Vec<UrlEntry<'a>>> {
    let mut has_overlap = memory::zeroed::<bool>(list.len())?;
    for (cancels, is_cancellable) in CANCELLATIONS {
        let cancellers = OverlapSet::of(&mut list.iter().filter(cancels))?;
        let mut cancellable = cancellers.mark(list, is_cancellable, &mut has_overlap)?.into_iter();
        OverlapSet::of(&mut cancellable)?.mark(list, cancels, &mut has_overlap)?;
    }

    let number = records.iter().map(|entry| usize::from(entry.list) + 1).max().unwrap_or(0);
    // An exception with no host overlaps every rule, which would make them all records. Most rules
    // are whole hosts, and guarding the list lets those stay in a filter.
    let is_guarded = number < GUARDED_LISTS.into()
        && list.iter().any(|entry| entry.kind.is_exception() && entry.host.is_empty());
    let mut kept = Vec::new();
    for (entry, has_overlap) in list.iter().zip(has_overlap) {
        let kind = entry.kind;
        if has_overlap && is_guarded && kind == Rule && entry.is_whole_host() {
            filtered.push(&UrlEntry { list: number as u8 + 1, ..entry })?;
        } else if has_overlap || (kind.is_pattern() && kind.blocks()) {
            check_limit(
                "the number of lists with exceptions or patterns",
                number as u64 + 1,
                MAX_LISTS as u64,
            )?;
            memory::push(&mut kept, UrlEntry { list: number as u8, ..entry })?;
        } else if matches!(kind, Page | Allow) {
            memory::push(&mut kept, entry)?;
        } else if kind.blocks() {
            filtered.push(&entry)?;
        }
    }
    Ok(kept)
}

/// A set of entries, as sorted hashes, that can say whether another entry overlaps any of them.
///
/// Two entries overlap if one's host is a suffix of the other's, and one's path is a prefix of the
/// other's. Both then have the same _pair_ of a host suffix and a path prefix: the shorter host
/// with the shorter path. Two flags say whether a pair has its entry's whole host and whole path,
/// and in an overlap each flag is set for at least one of the two entries. So the set stores each
/// pair with every subset of its flags, and a query looks for its own pairs with the flags that
/// they lack.
struct OverlapSet(Vec<u64>);

const WHOLE_HOST: u64 = 1;
const WHOLE_PATH: u64 = 2;

impl OverlapSet {
    fn of(entries: &mut dyn Iterator<Item = UrlEntry>) -> Result<Self> {
        let mut keys = Vec::new();
        for entry in entries {
            for_each_pair(&entry, &mut |pair, flags| {
                let mut subsets = (0..4).filter(|subset| subset & flags == *subset);
                subsets.try_for_each(|subset| memory::push(&mut keys, pair ^ subset))
            })?;
        }
        sort_distinct(&mut keys).map(|()| Self(keys))
    }

    /// Marks the entries of `list` that pass `test` and overlap this set, and returns them.
    fn mark<'a>(
        &self,
        list: &'a UrlEntries,
        test: Test,
        marks: &mut [bool],
    ) -> Result<Vec<UrlEntry<'a>>> {
        let mut marked = Vec::new();
        for (entry, mark) in list.iter().zip(marks) {
            let mut overlaps = false;
            if !self.0.is_empty() && test(&entry) {
                for_each_pair(&entry, &mut |pair, flags| {
                    let wanted = pair ^ flags ^ (WHOLE_HOST | WHOLE_PATH);
                    overlaps = overlaps || self.0.binary_search(&wanted).is_ok();
                    Ok(())
                })?;
            }
            if overlaps {
                *mark = true;
                memory::push(&mut marked, entry)?;
            }
        }
        Ok(marked)
    }
}

/// Calls `take` with the hash and the flags of each pair of `entry`. The empty host counts as a
/// suffix of every host. A pattern may match any path, so its path counts as `/`.
fn for_each_pair(entry: &UrlEntry, take: &mut dyn FnMut(u64, u64) -> Result<()>) -> Result<()> {
    let path = if entry.kind.is_pattern() { b"/" } else { entry.path };
    let path = &path[..path.len().min(COMPARED_PATH_BYTES)];
    for host in [&b""[..]].into_iter().chain(suffixes(entry.host, MAX_HOST_BYTES)) {
        let whole_host = if host.len() == entry.host.len() { WHOLE_HOST } else { 0 };
        let mut pair = hash_bytes(host, 0);
        // Only patterns have an empty host, and their path counts as `/`. So a pair of the empty
        // host and a longer path could never match.
        for len in 1..=if host.is_empty() { 1 } else { path.len() } {
            pair = remix(pair, path[len - 1].into());
            take(pair, whole_host | if len == path.len() { WHOLE_PATH } else { 0 })?;
        }
    }
    Ok(())
}
