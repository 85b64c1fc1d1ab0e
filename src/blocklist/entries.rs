//! Putting entries into canonical form, and keeping them.

use super::entry::{MAX_HOST_BYTES, UrlEntry, UrlEntryKind};
use super::texts::Texts;
use super::url::{Reading, Url, suffixes};
use crate::error::Fault;
use crate::{ErrorKind, Result, memory};

const ONE_LABEL: Fault =
    Fault::new(ErrorKind::InvalidKey, "a host of one label would block a whole top-level domain");
const TOO_LONG: Fault = Fault::new(
    ErrorKind::InvalidKey,
    "its {subject} takes {actual size}, over the limit of {expected size}",
);

/// Canonical entries. Each is stored as one text: a byte each for its list, its kind and the length of
/// its host, then its host and its path.
#[derive(Clone, Default, PartialEq)]
pub struct UrlEntries(Texts);

impl UrlEntries {
    /// Adds the entry for `url`, and returns it.
    pub fn add(&mut self, kind: UrlEntryKind, url: &[u8]) -> Result<UrlEntry<'_>> {
        let url = Url::parse(url)?;
        let host = &*url.host;
        // An escaped `..` is kept, since resolving it could turn a page into its whole host.
        let mut path = memory::copied(&url.path(Reading::Kept)?)?;
        check_len("host", host, MAX_HOST_BYTES)?;
        check_len("path", &path, u16::MAX.into())?;
        if suffixes(host, MAX_HOST_BYTES).next().is_none_or(<[u8]>::is_empty) {
            return Err(ONE_LABEL.error("", 0.0, 0.0));
        }

        if let Some(query) = path.iter().position(|&byte| byte == b'?') {
            // A final `&` means nothing, except in a prefix, which would cover more URLs without it.
            while path.last() == Some(&b'&') && kind != UrlEntryKind::PrefixException {
                path.pop();
            }
            // An empty query is dropped, except in `dir/?`: that page would become a whole directory.
            if kind == UrlEntryKind::Plain && path.len() == query + 1 && path[query - 1] != b'/' {
                path.pop();
            }
        }
        if kind != UrlEntryKind::Plain {
            path.make_ascii_lowercase();
        }
        self.push(&UrlEntry { host, path: &path, kind, list: 0 })?;
        Ok(self.get(self.len() - 1))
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

    /// How many of the first entries are `is_before`, if no later one is.
    pub fn partition_point(&self, is_before: impl Fn(UrlEntry) -> bool) -> usize {
        self.0.partition_point(|text| is_before(unpack(text)))
    }

    pub fn memory_bytes(&self) -> usize {
        self.0.memory_bytes()
    }
}

fn unpack(text: &[u8]) -> UrlEntry<'_> {
    let [list, kind, host_len, url @ ..] = text else { unreachable!("push writes these") };
    let (host, path) = url.split_at((*host_len).into());
    UrlEntry { host, path, kind: UrlEntryKind::from_code(*kind), list: *list }
}

fn check_len(part: &'static str, text: &[u8], limit: usize) -> Result<()> {
    if text.len() > limit {
        return Err(TOO_LONG.error(part, limit as f64, text.len() as f64));
    }
    Ok(())
}
