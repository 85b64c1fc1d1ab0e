//! What a list holds, and which URLs each entry covers.

use alloc::{borrow::Cow, vec::Vec};
use core::cmp::Ordering;

use super::UrlEntryKind;
use super::byte_class::Class;
use crate::{Result, memory};

/// The longest name that DNS can resolve.
pub const MAX_HOST_BYTES: usize = 253;

/// The two ways to compare paths.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    /// Ignores letter case, and lets an entry end before any of Adblock's separators.
    Adblock,
}

impl Style {
    /// The _cuts_ of `path`: the lengths of the prefixes that an entry can match, shortest first.
    /// The prefix `/` is left out, because an entry with that path is looked up by its host alone.
    #[inline(always)]
    pub fn cuts(self, path: &[u8]) -> Cuts<'_> {
        Cuts { style: self, path, end: 1, is_in_query: false }
    }

    #[inline(never)]
    fn next_cut(self, path: &[u8], mut end: usize, is_in_query: bool) -> usize {
        while end + 1 < path.len() {
            let (last, next) = (path[end], path[end + 1]);
            end += 1;
            if Class::Word.has(last) & Class::Word.has(next) {
                continue;
            }
            let is_before_boundary = match self {
                Self::Plain => next == if is_in_query { b'&' } else { b'?' },
                Self::Adblock => !Class::Word.has(next),
            };
            if is_before_boundary || (!is_in_query && matches!(last, b'/' | b'?')) {
                return end;
            }
        }
        path.len()
    }

    /// `path` as this style compares it.
    #[inline(always)]
    pub fn fold(self, path: &[u8]) -> Result<Cow<'_, [u8]>> {
        Ok(if self == Self::Plain { path.into() } else { lower_case(path)?.into() })
    }
}

pub fn lower_case(path: &[u8]) -> Result<Vec<u8>> {
    let mut lower = memory::copied(path)?;
    lower.make_ascii_lowercase();
    Ok(lower)
}

/// See [`Style::cuts`].
pub struct Cuts<'a> {
    style: Style,
    path: &'a [u8],
    end: usize,
    is_in_query: bool,
}

impl Iterator for Cuts<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.end >= self.path.len() {
            return None;
        }
        self.end = self.style.next_cut(self.path, self.end, self.is_in_query);
        self.is_in_query |= self.path[self.end - 1] == b'?';
        Some(self.end)
    }
}

/// An entry in canonical form.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct UrlEntry<'a> {
    /// For a range, its [name](super::range::RangeName). Empty for a pattern that names no host.
    pub host: &'a [u8],
    /// With any query; `/` for a whole host. For a pattern, all its text.
    pub path: &'a [u8],
    pub kind: UrlEntryKind,
    /// For a record, the number of the list that it came from. For an entry in a filter, 0, unless
    /// it is a host of a [guarded](super::keys::GUARDED_LISTS) list: then that list's number plus
    /// 1.
    pub list: u8,
}

/// A record that says that the list was given known-good URLs, which are not stored themselves. It
/// has the form of an exception that covers no host, so the format needs no field for it.
pub const KNOWN_GOOD_MARKER: UrlEntry =
    UrlEntry { host: b"", path: b"/", kind: UrlEntryKind::Exception, list: 0 };

impl UrlEntry<'_> {
    /// If the path has an escaped `?`, the same URL with the first one unescaped. Safe Browsing's
    /// canonical form treats the two URLs as equal, so a list holds an entry for each.
    pub fn with_query_unescaped(&self) -> Result<Option<Vec<u8>>> {
        let is_escaped_query = |bytes: &[u8]| matches!(bytes, b"%3F" | b"%3f");
        let Some(at) = self.path.windows(3).position(is_escaped_query) else { return Ok(None) };
        memory::joined(&[self.host, &self.path[..at], b"?", &self.path[at + 3..]]).map(Some)
    }

    pub fn is_whole_host(&self) -> bool {
        self.path.len() == 1 && self.kind != UrlEntryKind::Page
    }

    pub fn style(&self) -> Style {
        if self.kind.is_adblock() && !self.is_whole_host() { Style::Adblock } else { Style::Plain }
    }

    /// Whether this entry covers `path`. The entry must not be a pattern. For an Adblock entry,
    /// `path` must be in lower case.
    pub fn covers(&self, path: &[u8]) -> bool {
        let len = self.path.len();
        let Some(rest) = path.strip_prefix(self.path) else { return false };
        if self.kind == UrlEntryKind::Page {
            let next = if self.path.contains(&b'?') { b'&' } else { b'?' };
            return rest.first().is_none_or(|&byte| byte == next);
        }
        let mut cuts = self.style().cuts(&path[..path.len().min(len + 1)]);
        self.is_whole_host() || self.kind.is_prefix() || cuts.any(|cut| cut == len)
    }
}

/// Hosts are compared from the right, which puts a host's subdomains side by side.
fn compare_hosts(first: &[u8], second: &[u8]) -> Ordering {
    first.iter().rev().cmp(second.iter().rev())
}

impl Ord for UrlEntry<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        let rest = || (self.list, self.kind, self.path).cmp(&(other.list, other.kind, other.path));
        compare_hosts(self.host, other.host).then_with(rest)
    }
}

impl PartialOrd for UrlEntry<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
