//! Adblock patterns, which are matched against the text of a URL.
//!
//! ```text
//! ||gift-*.example^ =example|~gift-shop.example host
//! └───── glob ────┘ └─────────── conditions ───────┘
//! ```
//!
//! In the glob, `*` matches any text, and `^` the end or a separator outside the host. A leading
//! `||` matches the start of a label of the host. A leading or trailing `|` matches that end of the
//! URL. With the condition `=`, the host must be under one of the names without `~`, if there are
//! any, and under none of those with it. With the condition `host`, the glob sees the URL only up
//! to the `/` after its host.

use core::ops::Range;

use super::byte_class::Class;
use super::entry::MAX_HOST_BYTES;
use super::url::{MatchText, suffixes};

/// A piece between wildcards is tried at every offset of a URL, so this bounds the work per byte.
const LONGEST_SEARCHED_PIECE: usize = 255;

#[derive(Clone, Copy, PartialEq)]
enum Anchor {
    Nowhere,
    Url,
    Label,
}

/// A pattern, taken apart.
pub struct Pattern<'a> {
    start: Anchor,
    /// The glob without its anchors.
    pub body: &'a [u8],
    must_reach_end: bool,
    conditions: &'a [u8],
}

impl<'a> Pattern<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        let glob_len = text.iter().position(|&byte| byte == b' ').unwrap_or(text.len());
        let (glob, conditions) = text.split_at(glob_len);
        let (start, rest) = match glob {
            [b'|', b'|', rest @ ..] => (Anchor::Label, rest),
            [b'|', rest @ ..] => (Anchor::Url, rest),
            _ => (Anchor::Nowhere, glob),
        };
        let body = rest.strip_suffix(b"|").unwrap_or(rest);
        Self { start, body, must_reach_end: body.len() < rest.len(), conditions }
    }

    /// Whether `text` is a pattern that can be stored.
    pub fn is_valid(text: &[u8]) -> bool {
        let Pattern { start, body, conditions, .. } = Pattern::new(text);
        let mut searched = split(body, b'*').skip((start != Anchor::Nowhere).into());
        !body.is_empty()
            && text.iter().all(|byte| matches!(byte, b' '..=b'~') && !byte.is_ascii_uppercase())
            && searched.all(|piece| piece.len() <= LONGEST_SEARCHED_PIECE)
            && split(conditions, b' ').skip(1).all(|word| matches!(word, b"host" | [b'=', _, ..]))
    }

    /// The host that every matching URL has or is a subdomain of. Empty if the pattern names none.
    pub fn host(&self) -> &'a [u8] {
        let rest = match (self.start, self.body) {
            (Anchor::Label, rest)
            | (Anchor::Url, [b'h', b't', b't', b'p', b':', b'/', b'/', rest @ ..])
            | (Anchor::Url, [b'h', b't', b't', b'p', b's', b':', b'/', b'/', rest @ ..]) => rest,
            _ => b"",
        };
        let len = rest.iter().position(|&byte| !Class::Word.has(byte)).unwrap_or(0);
        let (host, after) = rest.split_at(len);
        let is_whole = matches!(after, [b'/' | b'^' | b':', ..])
            && host.first() != Some(&b'.')
            && suffixes(host, MAX_HOST_BYTES).last() == Some(host);
        if is_whole { host } else { b"" }
    }

    /// If the pattern starts with `||` and a whole host, the rest of its glob.
    pub fn after_host(&self) -> Option<&'a [u8]> {
        let len = self.host().len();
        (self.start == Anchor::Label && len > 0).then(|| &self.body[len..])
    }

    /// Whether it is a host and a path with no wildcard, as `||a.example/dir/^` is.
    pub fn is_literal(&self) -> bool {
        matches!(self.after_host(), Some([b'/', path @ ..]) if split(path, b'*').count() == 1)
    }

    pub fn matches(&self, url: &MatchText) -> bool {
        let (mut text, host) = (&*url.text, &url.text[url.host.clone()]);
        for condition in split(self.conditions, b' ').skip(1) {
            match condition {
                [b'=', names @ ..] if meets_domain_condition(host, names) => {}
                [b'=', ..] => return false,
                _ => text = &text[..=url.path_start],
            }
        }

        // Each piece takes its earliest match, which leaves the most text for the later pieces. So
        // no backtracking is needed.
        let (mut pieces, mut anchor, mut from) = (split(self.body, b'*').peekable(), self.start, 0);
        while let Some(piece) = pieces.next() {
            let must_reach_end = self.must_reach_end && pieces.peek().is_none();
            let starts = match anchor {
                Anchor::Nowhere => from..text.len() + 1,
                Anchor::Url => 0..1,
                Anchor::Label => url.host.end - host.len().min(MAX_HOST_BYTES)..url.host.end,
            };
            let is_label = |at: usize| matches!(text[at - 1], b'.' | b'/') || text[at] == b'.';
            let end = starts
                .filter(|&start| anchor != Anchor::Label || is_label(start))
                .filter_map(|start| end_of(piece, text, &url.host, start))
                .find(|&end| !must_reach_end || end == text.len());
            let Some(end) = end else { return false };
            (anchor, from) = (Anchor::Nowhere, end);
        }
        true
    }
}

/// If `piece`, which has no `*`, matches `text` at offset `at`, the offset where the match ends.
#[inline(always)]
fn end_of(piece: &[u8], text: &[u8], host: &Range<usize>, mut at: usize) -> Option<usize> {
    for &wanted in piece {
        match (wanted, text.get(at)) {
            (b'^', None) => {}
            // Otherwise an exception for `ok.example^` would open `ok.example~.bad.example`.
            (b'^', Some(&byte)) if !Class::Word.has(byte) && !host.contains(&at) => at += 1,
            (_, Some(byte)) if wanted == byte.to_ascii_lowercase() => at += 1,
            _ => return None,
        }
    }
    Some(at)
}

fn meets_domain_condition(host: &[u8], names: &[u8]) -> bool {
    let is_under =
        |name| host.strip_suffix(name).is_some_and(|rest| matches!(rest, [] | [.., b'.']));
    let (mut wants_any, mut is_wanted) = (false, false);
    for name in split(names, b'|') {
        match name {
            [b'~', unwanted @ ..] if is_under(unwanted) => return false,
            [b'~', ..] => {}
            _ => (wants_any, is_wanted) = (true, is_wanted || is_under(name)),
        }
    }
    is_wanted || !wants_any
}

fn split(text: &[u8], separator: u8) -> impl Iterator<Item = &[u8]> {
    text.split(move |&byte| byte == separator)
}
