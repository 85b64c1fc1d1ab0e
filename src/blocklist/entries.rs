//! Putting entries into canonical form, and keeping them.

use alloc::vec::Vec;

use super::UrlEntryKind::{self, Allow, Exemption, Page, Plain, Range};
use super::entry::{MAX_HOST_BYTES, UrlEntry};
use super::pattern::Pattern;
use super::range::range_name;
use super::texts::Texts;
use super::url::{PathForm, Url, suffixes};
use crate::error::{Fault, check};
use crate::sort::sorted;
use crate::{ErrorKind, Result, Value, memory};

const ONE_LABEL: Fault =
    Fault::new(ErrorKind::InvalidKey, "a host of one label would block a whole top-level domain");
const TOO_LONG: Fault =
    Fault::new(ErrorKind::InvalidKey, "its {subject} takes {actual}, over the limit of {expected}");
const MALFORMED: Fault = Fault::new(ErrorKind::InvalidKey, "it is not {subject}");

/// Canonical entries. Each is one byte string: its list number, its kind and its host's length in a
/// byte each, then its host and its path.
#[derive(Clone, Default, PartialEq)]
pub struct UrlEntries(Texts);

impl UrlEntries {
    /// Adds the entry for `text`, and returns it.
    pub fn add(&mut self, kind: UrlEntryKind, text: &[u8]) -> Result<UrlEntry<'_>> {
        if kind.is_pattern() { self.add_pattern(kind, text) } else { self.add_url(kind, text) }?;
        Ok(self.get(self.len() - 1))
    }

    fn add_pattern(&mut self, kind: UrlEntryKind, text: &[u8]) -> Result<()> {
        check_len("pattern", text, u16::MAX.into())?;
        if !Pattern::is_valid(text) {
            let subject = "a pattern of lower-case ASCII, with pieces of at most 255 bytes";
            return Err(MALFORMED.subject(subject).error());
        }
        self.push(&UrlEntry { host: Pattern::new(text).host(), path: text, kind, list: 0 })
    }

    fn add_url(&mut self, mut kind: UrlEntryKind, text: &[u8]) -> Result<()> {
        let url = Url::parse(text)?;
        let host = &*url.host;
        // An escaped `..` is kept, since resolving it could turn a page into its whole host.
        let mut path = memory::copied(&url.path(PathForm::Kept)?)?;
        check_len("host", host, MAX_HOST_BYTES)?;
        check_len("path", &path, u16::MAX.into())?;
        if suffixes(host, MAX_HOST_BYTES).next().is_none_or(<[u8]>::is_empty) {
            return Err(ONE_LABEL.error());
        }

        if kind == Range {
            let name = range_name(text, host, &path);
            let name = name.ok_or_else(|| MALFORMED.subject("a range of addresses").error())?;
            return self.push(&UrlEntry { host: &name, path: b"/", kind, list: 0 });
        }
        if kind == Exemption && path.len() > 1 {
            return Err(MALFORMED.subject("a host alone").error());
        }

        if let Some(query) = path.iter().position(|&byte| byte == b'?') {
            // A final `&` is dropped, except in an Adblock entry, which would then cover more URLs.
            while path.last() == Some(&b'&') && !kind.is_adblock() {
                path.pop();
            }
            // An empty query is dropped, except in `dir/?`: that page would become a whole directory.
            if matches!(kind, Plain | Allow) && path.len() == query + 1 && path[query - 1] != b'/' {
                path.pop();
            }
        }
        if kind.is_adblock() {
            path.make_ascii_lowercase();
        }
        // Where two kinds would cover the same URLs, use the one that is cheaper to store.
        kind = match (kind, &path[..]) {
            (Page, [.., last]) if !matches!(last, b'/' | b'?') => Plain,
            (UrlEntryKind::PrefixRule, b"/") => UrlEntryKind::Rule,
            (UrlEntryKind::ImportantPrefixRule, b"/") => UrlEntryKind::ImportantRule,
            _ => kind,
        };
        self.push(&UrlEntry { host, path: &path, kind, list: 0 })
    }

    pub fn push(&mut self, entry: &UrlEntry) -> Result<()> {
        let head = [entry.list, entry.kind as u8, entry.host.len() as u8];
        self.0.push(&[&head, entry.host, entry.path])
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, index: usize) -> UrlEntry<'_> {
        unpack(self.0.get(index))
    }

    pub fn iter(&self) -> impl Iterator<Item = UrlEntry<'_>> {
        self.0.iter().map(unpack)
    }

    pub fn are_all_before(&self, entry: &UrlEntry) -> bool {
        self.len().checked_sub(1).is_none_or(|last| self.get(last) < *entry)
    }

    /// These entries and `more`, sorted and without duplicates.
    pub fn merged_with<'a>(&'a self, mut more: Vec<UrlEntry<'a>>) -> Result<Self> {
        self.iter().try_for_each(|entry| memory::push(&mut more, entry))?;
        let mut merged = Self::default();
        for entry in &sorted(more) {
            if merged.are_all_before(entry) {
                merged.push(entry)?;
            }
        }
        Ok(merged)
    }

    pub fn memory_bytes(&self) -> usize {
        self.0.memory_bytes()
    }
}

fn unpack(text: &[u8]) -> UrlEntry<'_> {
    let [list, kind, host_len, url @ ..] = text else { unreachable!("push writes these") };
    let (host, path) = url.split_at((*host_len).into());
    UrlEntry { host, path, kind: UrlEntryKind::from_repr(*kind).unwrap_or(Plain), list: *list }
}

fn check_len(part: &'static str, text: &[u8], limit: usize) -> Result<()> {
    let [expected, actual] = [limit, text.len()].map(|len| Value::Bytes(len as u64));
    check(text.len() <= limit, &TOO_LONG.subject(part), expected, actual)
}
