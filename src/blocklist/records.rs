//! Records: the entries that are stored as text, and how they decide whether a URL is listed.
//!
//! Every entry that unlists URLs is a record, because in a filter its false positives would hide
//! listed URLs. So are the entries that those can cancel, and those that a filter cannot hold. A
//! record has its list's number, and an exception cancels only records with the same number. So it
//! never affects another list, even one that has the same rule.

use alloc::vec::Vec;

use super::UrlEntryKind;
use super::entries::UrlEntries;
use super::entry::{KNOWN_GOOD_MARKER, UrlEntry, lower_case};
use super::index::Index;
use super::keys::GUARDED_LISTS;
use super::pattern::Pattern;
use super::url::{Url, suffixes};
use crate::format::{Reader, Writer};
use crate::{Result, memory};

/// A list's number is a byte.
pub const MAX_LISTS: usize = 256;

/// Records, in order.
#[derive(Clone, Default, PartialEq)]
pub struct Records {
    entries: UrlEntries,
    index: Index,
}

/// What the records say of a URL.
#[derive(Default)]
pub struct Verdict<'a> {
    pub is_allowed: bool,
    /// The records that list it, and are not cancelled.
    pub listings: Vec<UrlEntry<'a>>,
    /// A bit for each of the first [`GUARDED_LISTS`] lists, set if it has an exception for the URL.
    pub excepted_lists: u8,
}

/// The strongest exception and exemption that one list has for a URL.
#[derive(Clone, Copy, Default)]
struct Exceptions {
    /// 0 for none, 1 for an exception, and 2 for an important one.
    exception: u8,
    /// The length of the longest exempt host.
    exemption: u8,
}

impl Exceptions {
    fn cancels(self, entry: &UrlEntry) -> bool {
        match entry.kind {
            // As in DNS, the more specific name wins. If they are equal, the exemption does.
            UrlEntryKind::Plain => usize::from(self.exemption) >= entry.host.len(),
            kind => kind.is_adblock() && self.exception > kind.is_important().into(),
        }
    }
}

impl Records {
    /// `entries` are strictly ascending.
    pub fn new(entries: UrlEntries) -> Result<Self> {
        Index::new(&entries).map(|index| Self { entries, index })
    }

    pub fn iter(&self) -> impl Iterator<Item = UrlEntry<'_>> {
        self.entries.iter()
    }

    /// Whether any of them can unlist a URL of `host`.
    pub fn may_unlist(&self, host: &[u8]) -> bool {
        self.iter().any(|entry| {
            let is_for_host = entry.host.is_empty()
                || suffixes(host, entry.host.len()).last() == Some(entry.host);
            is_for_host && !entry.kind.blocks() && entry != KNOWN_GOOD_MARKER
        })
    }

    pub fn evaluate(&self, url: &Url) -> Result<Verdict<'_>> {
        if self.entries.len() == 0 || url.host.is_empty() {
            return Ok(Verdict::default());
        }
        let mut numbers = self.index.candidates(url)?;
        if !numbers.is_empty() {
            let match_text = url.match_text()?;
            // Only literal patterns are matched against canonical paths, and they all have a host.
            let mut canonical = Vec::new();
            if numbers.iter().any(|&number| !self.entries.get(number as usize).host.is_empty()) {
                for path in url.paths()?.each() {
                    memory::push(&mut canonical, url.match_text_with(path)?)?;
                }
            }
            numbers.retain(|&number| {
                let UrlEntry { host, path, kind, .. } = self.entries.get(number as usize);
                if !kind.is_pattern() {
                    return suffixes(&url.host, host.len()).last() == Some(host);
                }
                // A literal rule also matches the canonical path, as rules in the filters do, so
                // that escaping the path does not evade it.
                let pattern = Pattern::new(path);
                pattern.matches(&match_text)
                    || (kind.blocks()
                        && pattern.is_literal()
                        && canonical.iter().any(|url| pattern.matches(url)))
            });
        }
        if numbers.is_empty() {
            Ok(Verdict::default())
        } else {
            self.apply_exceptions(numbers, url)
        }
    }

    /// `numbers` are those of the patterns that match `url`, and of the other records whose hosts
    /// cover it. A URL is unlisted only if both forms of its path are. Otherwise `/ok/..%2fbad`
    /// could use an exception for `/ok/` to reach `/bad`.
    #[inline(never)]
    fn apply_exceptions(&self, numbers: Vec<u32>, url: &Url) -> Result<Verdict<'_>> {
        let mut verdict =
            Verdict { is_allowed: true, listings: Vec::new(), excepted_lists: u8::MAX };
        for path in url.paths()?.each() {
            let lower = lower_case(path)?;
            let covering = || {
                numbers.iter().map(|&number| self.entries.get(number as usize)).filter(|entry| {
                    entry.kind.is_pattern()
                        || entry.covers(if entry.kind.is_adblock() { &lower } else { path })
                })
            };
            let (mut lists, mut is_allowed) = ([Exceptions::default(); MAX_LISTS], false);
            for UrlEntry { host, kind, list, .. } in covering() {
                let Exceptions { exception, exemption } = &mut lists[usize::from(list)];
                if kind.is_exception() {
                    *exception = (1 + u8::from(kind.is_important())).max(*exception);
                } else if kind == UrlEntryKind::Exemption {
                    *exemption = (host.len() as u8).max(*exemption);
                }
                is_allowed |= kind == UrlEntryKind::Allow;
            }
            verdict.is_allowed &= is_allowed;
            for list in (0..GUARDED_LISTS).filter(|&list| lists[usize::from(list)].exception == 0) {
                verdict.excepted_lists &= !(1 << list);
            }
            let still_blocks = |entry: &UrlEntry| {
                entry.kind.blocks() && !lists[usize::from(entry.list)].cancels(entry)
            };
            for entry in covering().filter(still_blocks) {
                memory::push(&mut verdict.listings, entry)?;
            }
        }
        Ok(verdict)
    }

    pub fn write(&self, body: &mut Writer) {
        body.u32(self.entries.len() as u32);
        for entry in self.iter() {
            body.u8(entry.list);
            body.u8(entry.kind as u8);
            body.u8(entry.host.len() as u8);
            body.u16(entry.path.len() as u16);
            body.bytes(entry.host);
            body.bytes(entry.path);
        }
    }

    pub fn read(body: &mut Reader) -> Result<Self> {
        let mut entries = UrlEntries::default();
        for _ in 0..body.u32() {
            let (list, code, host_len, path_len) = (body.u8(), body.u8(), body.u8(), body.u16());
            let url = body.table(u64::from(host_len) + u64::from(path_len));
            body.status()?;
            let (host, path) = url.split_at(host_len.into());
            let kind = UrlEntryKind::from_repr(code).unwrap_or(UrlEntryKind::Range);
            let entry = UrlEntry { host, path, kind, list };
            let is_valid = match kind {
                UrlEntryKind::Range => false,
                _ if kind.is_pattern() => Pattern::is_valid(path),
                _ => path.first() == Some(&b'/'),
            };
            body.require(is_valid && entries.are_all_before(&entry), "record");
            entries.push(&entry)?;
        }
        Self::new(entries)
    }
}
