//! What a list holds, and which URLs each entry covers.

use alloc::{borrow::Cow, vec::Vec};
use core::cmp::Ordering;

use super::byte_class::Class;
use crate::{Result, memory};

/// The longest name that DNS can resolve.
pub const MAX_HOST_BYTES: usize = 253;

/// How an entry is meant. Each kind covers the subdomains of its host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum UrlEntryKind {
    /// A host, a directory that ends in `/`, or a page. Letter case in its path counts.
    Plain,
    /// Adblock's `||host/path^`, in any letter case, unless an exception of its list covers the URL.
    Rule,
    /// A rule with `$important`, which no exception cancels.
    ImportantRule,
    /// Adblock's `@@||host/path^`.
    Exception,
    /// Adblock's `@@||host/path`, which covers every path that starts so.
    PrefixException,
}

impl UrlEntryKind {
    /// The kind with this number, or [`Plain`](Self::Plain) if there is none.
    pub(crate) fn from_code(code: u8) -> Self {
        match code {
            1 => Self::Rule,
            2 => Self::ImportantRule,
            3 => Self::Exception,
            4 => Self::PrefixException,
            _ => Self::Plain,
        }
    }

    pub(super) fn is_exception(self) -> bool {
        self >= Self::Exception
    }
}

/// The two ways to compare paths.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    /// Ignores letter case, and lets an entry end before any of Adblock's separators.
    Adblock,
}

impl Style {
    /// The lengths at which an entry can cover `path`, shortest first. The root is not among them:
    /// that is an entry for the host.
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

    /// The text whose SHA-256 confirms an entry.
    pub fn name(self, host: &[u8], path: &[u8]) -> Result<Vec<u8>> {
        memory::joined(&[if self == Self::Adblock { b"||" } else { b"" }, host, path])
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
    pub host: &'a [u8],
    /// With any query; `/` for a whole host.
    pub path: &'a [u8],
    pub kind: UrlEntryKind,
    /// Among the lists that have exceptions, the one that it came from.
    pub list: u8,
}

impl UrlEntry<'_> {
    /// If its path has an escaped `?`, the URL whose query starts there. Safe Browsing's form makes
    /// one URL of the two, so a list holds both.
    pub fn with_query_unescaped(&self) -> Result<Option<Vec<u8>>> {
        let is_mark = |bytes: &[u8]| matches!(bytes, b"%3F" | b"%3f");
        let Some(at) = self.path.windows(3).position(is_mark) else { return Ok(None) };
        memory::joined(&[self.host, &self.path[..at], b"?", &self.path[at + 3..]]).map(Some)
    }

    pub fn is_whole_host(&self) -> bool {
        self.path.len() == 1
    }

    pub fn style(&self) -> Style {
        let is_plain = self.kind == UrlEntryKind::Plain || self.is_whole_host();
        if is_plain { Style::Plain } else { Style::Adblock }
    }

    /// Whether this covers `path`, which is in lower case unless this is plain.
    pub fn covers(&self, path: &[u8]) -> bool {
        let len = self.path.len();
        if !path.starts_with(self.path) {
            return false;
        }
        let mut cuts = self.style().cuts(&path[..path.len().min(len + 1)]);
        self.is_whole_host()
            || self.kind == UrlEntryKind::PrefixException
            || cuts.any(|cut| cut == len)
    }
}

/// Hosts are compared from the right, which puts a host's subdomains side by side.
pub fn compare_hosts(first: &[u8], second: &[u8]) -> Ordering {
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
