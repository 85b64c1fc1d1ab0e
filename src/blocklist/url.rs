//! Safe Browsing's canonical form, of a URL that a WHATWG parser has already serialized.

use alloc::{borrow::Cow, vec::Vec};
use core::ops::Range;

use super::byte_class::Class;
use super::range::Address;
use crate::error::Fault;
use crate::{ErrorKind, Key, Result, memory};

const UNPARSED: Fault = Fault::new(
    ErrorKind::InvalidKey,
    "the URL's host is not ASCII; pass it through a URL parser, which writes it as Punycode",
);

/// The canonical host, path and query of `url`, without a scheme.
///
/// ```
/// let canonical = maybeset::canonical_url("https://me@Bad.Example.:8080//a/%2562?c#d")?;
/// assert_eq!(canonical, b"bad.example/a/b?c");
/// # Ok::<(), maybeset::Error>(())
/// ```
pub fn canonical_url(url: impl Key) -> Result<Vec<u8>> {
    url.with_bytes(|url| {
        let url = Url::parse(url)?;
        memory::joined(&[&url.host, &url.path(PathForm::Resolved)?])
    })
}

/// How a canonical path treats a `.` or `..` segment, or a `?`, that appears only after unescaping.
///
/// Browsers send `..%2f` and `%3f` unchanged (`Kept`), but Safe Browsing resolves the first and
/// starts a query at the second (`Resolved`). A lookup tries both forms.
#[derive(Clone, Copy, PartialEq)]
pub enum PathForm {
    Resolved,
    Kept,
}

/// A URL whose host is canonical. Most lookups never need the path, so it is converted on demand.
pub struct Url<'a> {
    pub host: Cow<'a, [u8]>,
    written: &'a [u8],
    after_host: &'a [u8],
}

impl<'a> Url<'a> {
    pub fn parse(url: &'a [u8]) -> Result<Self> {
        let ends_host = |byte| matches!(byte, b'/' | b'?' | b'#');
        let rest = match split_before(url, ends_host) {
            ([.., b':'], [b'/', b'/', rest @ ..]) => rest,
            _ => url,
        };
        if let Some((host, after_host)) = split_canonical_host(rest) {
            return Ok(Self { host: host.into(), written: url, after_host });
        }
        let (authority, after_host) = split_before(rest, ends_host);
        Ok(Self { host: canonical_host(authority)?.into(), written: url, after_host })
    }

    /// The canonical path, with its query.
    #[inline(never)]
    pub fn path(&self, form: PathForm) -> Result<Cow<'a, [u8]>> {
        if is_canonical_path(self.after_host) {
            return Ok(self.after_host.into());
        }
        let (target, _fragment) = split_before(self.after_host, |byte| byte == b'#');
        let (path, query) = split_before(target, |byte| byte == b'?');
        let mut canonical = Vec::new();
        memory::reserve(&mut canonical, 3 * target.len() + 1)?;
        canonical.extend_from_slice(b"/");
        let path = unescaped(path)?;
        for piece in path.split_inclusive(|&byte| byte == b'/') {
            match piece.strip_suffix(b"/").unwrap_or(piece) {
                b"" => {}
                b"." if form == PathForm::Resolved => {}
                b".." if form == PathForm::Resolved => {
                    let parent = canonical.iter().rev().skip(1).position(|&byte| byte == b'/');
                    canonical.truncate(parent.map_or(1, |name| canonical.len() - 1 - name));
                }
                _ if form == PathForm::Resolved => escape_into(&mut canonical, piece),
                _ => escape_also_into(&mut canonical, piece, b'?'),
            }
        }
        escape_into(&mut canonical, &unescaped(query)?);
        Ok(canonical.into())
    }

    pub fn paths(&self) -> Result<Paths<'a>> {
        let kept = self.path(PathForm::Kept)?;
        let resolved = match kept {
            Cow::Borrowed(same) => same.into(),
            Cow::Owned(_) => self.path(PathForm::Resolved)?,
        };
        Ok(Paths([resolved, kept]))
    }

    /// The match text made of this host, with no scheme or port, and a canonical `path`.
    pub fn match_text_with(&self, path: &[u8]) -> Result<MatchText<'a>> {
        let text = memory::joined(&[b"//", &self.host, path])?.into();
        let path_start = 2 + self.host.len();
        Ok(MatchText { text, host: 2..path_start, path_start })
    }

    #[inline(never)]
    pub fn match_text(&self) -> Result<MatchText<'a>> {
        let origin = &self.written[..self.written.len() - self.after_host.len()];
        let (scheme, authority) = split_after_last(origin, b'/');
        if !scheme.is_empty() && matches!(self.host, Cow::Borrowed(_)) {
            let (host, path_start) = (scheme.len()..origin.len(), origin.len());
            return Ok(MatchText { text: self.written.into(), host, path_start });
        }
        let scheme = if scheme.is_empty() { b"http://" } else { scheme };
        let port = match split_after_last(authority, b':') {
            ([before @ .., _], digits) if digits.iter().all(u8::is_ascii_digit) => {
                &authority[before.len()..]
            }
            _ => b"",
        };
        let root: &[u8] = if self.after_host.starts_with(b"/") { b"" } else { b"/" };
        let text = memory::joined(&[scheme, &self.host, port, root, self.after_host])?.into();
        let host = scheme.len()..scheme.len() + self.host.len();
        Ok(MatchText { text, path_start: host.end + port.len(), host })
    }
}

/// The text that patterns match: the URL as written, but with a canonical host and no user info. It
/// is not unescaped, or a pattern could match a URL that is only quoted in the query of another.
pub struct MatchText<'a> {
    pub text: Cow<'a, [u8]>,
    pub host: Range<usize>,
    /// Where the `/` after the host and port is.
    pub path_start: usize,
}

/// Both forms of a path.
pub struct Paths<'a>([Cow<'a, [u8]>; 2]);

impl Paths<'_> {
    /// The distinct forms, of which there is nearly always one.
    #[inline(always)]
    pub fn each(&self) -> &[Cow<'_, [u8]>] {
        let [resolved, kept] = &self.0;
        let is_same = matches!(kept, Cow::Borrowed(_)) || resolved == kept;
        &self.0[is_same.into()..]
    }
}

/// `host` and its parents of two labels or more, shortest first, up to `longest` bytes. An IP
/// address has no parents.
#[inline(always)]
pub fn suffixes(host: &[u8], longest: usize) -> Suffixes<'_> {
    Suffixes { host, longest, start: start_of_top_level(host) }
}

/// See [`suffixes`].
pub struct Suffixes<'a> {
    host: &'a [u8],
    longest: usize,
    /// Where the suffix that was returned last starts.
    start: usize,
}

impl<'a> Iterator for Suffixes<'a> {
    type Item = &'a [u8];

    #[inline(always)]
    fn next(&mut self) -> Option<&'a [u8]> {
        self.start = start_of_label(self.host, self.start.checked_sub(1)?);
        self.host.get(self.start..).filter(|suffix| suffix.len() <= self.longest)
    }
}

/// Where the last label of `host` starts. For an IP address it returns 1, so that [`Suffixes`]
/// yields only the whole address.
#[inline(never)]
fn start_of_top_level(host: &[u8]) -> usize {
    let start = start_of_label(host, host.len());
    let is_address = host.first() == Some(&b'[') || host[start..].iter().all(u8::is_ascii_digit);
    if is_address { 1 } else { start }
}

/// Where the label of `host` that reaches to `end` starts.
#[inline(never)]
fn start_of_label(host: &[u8], mut end: usize) -> usize {
    while end > 0 && host[end - 1] != b'.' {
        end -= 1;
    }
    end
}

#[inline(always)]
fn split_before(bytes: &[u8], is_separator: impl Fn(u8) -> bool) -> (&[u8], &[u8]) {
    let mut len = 0;
    while len < bytes.len() && !is_separator(bytes[len]) {
        len += 1;
    }
    bytes.split_at(len)
}

fn split_after_last(bytes: &[u8], separator: u8) -> (&[u8], &[u8]) {
    bytes.split_at(bytes.iter().rposition(|&byte| byte == separator).map_or(0, |at| at + 1))
}

fn canonical_host(authority: &[u8]) -> Result<Vec<u8>> {
    let (_user, host) = split_after_last(authority, b'@');
    let host = match split_after_last(host, b']') {
        (address @ [b'[', ..], _port) => address,
        _ => split_before(host, |byte| byte == b':').0,
    };
    let mut host = unescaped(host)?;
    if !host.iter().all(u8::is_ascii) {
        return Err(UNPARSED.error());
    }
    host.make_ascii_lowercase();

    let mut canonical = Vec::new();
    memory::reserve(&mut canonical, 3 * host.len() + 1)?;
    let mut push_label = |label: &[u8]| {
        escape_into(&mut canonical, label);
        canonical.extend_from_slice(b".");
    };
    match embedded_ipv4(&host) {
        Some(octets) => octets.iter().for_each(|&n| u16::from(n).with_bytes(&mut push_label)),
        None => host.split(|&byte| byte == b'.').filter(|l| !l.is_empty()).for_each(push_label),
    }
    canonical.pop();
    Ok(canonical)
}

/// The fast path: splits `bytes` into host and path, if it has both and the host is canonical.
#[inline(always)]
fn split_canonical_host(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let mut previous = b'.';
    for (len, &byte) in bytes.iter().enumerate() {
        match byte {
            _ if Class::Label.has(byte) => {}
            b'.' if previous != b'.' => {}
            b'/' if previous != b'.' => return bytes.split_at_checked(len),
            _ => break,
        }
        previous = byte;
    }
    None
}

#[inline(always)]
fn is_canonical_path(path: &[u8]) -> bool {
    let mut previous = 0;
    for &byte in path {
        if !Class::Unescaped.has(byte) | (previous == b'/') & matches!(byte, b'/' | b'.') {
            return false;
        }
        previous = byte;
    }
    path.first() == Some(&b'/')
}

/// The IPv4 address in an IPv4-mapped or NAT64 host that is written with two groups after its prefix.
fn embedded_ipv4(host: &[u8]) -> Option<[u8; 4]> {
    let rest = host.strip_prefix(b"[::ffff:").or_else(|| host.strip_prefix(b"[64:ff9b::"))?;
    let has_two_groups = rest.iter().filter(|&&byte| byte == b':').count() == 1;
    Address::of(host).filter(|_| has_two_groups)?.bytes.last_chunk().copied()
}

fn hex(digit: u8) -> Option<u8> {
    char::from(digit).to_digit(16).map(|value| value as u8)
}

/// Unescapes until no escape is left, so `%2541` becomes `A`. One pass is enough, because only the
/// byte that was last added to the output can complete a new escape.
fn unescaped(bytes: &[u8]) -> Result<Vec<u8>> {
    let (mut plain, mut len) = (memory::copied(bytes)?, 0);
    for &(mut byte) in bytes {
        while let [.., b'%', high] = plain[..len]
            && let (Some(high), Some(low)) = (hex(high), hex(byte))
        {
            len -= 2;
            byte = high << 4 | low;
        }
        plain[len] = byte;
        len += 1;
    }
    plain.truncate(len);
    Ok(plain)
}

/// Appends `bytes`, escaped. The caller must reserve three times their length, so this cannot fail.
fn escape_into(output: &mut Vec<u8>, bytes: &[u8]) {
    escape_also_into(output, bytes, b'%');
}

/// The same, with `also` among the bytes to escape.
fn escape_also_into(output: &mut Vec<u8>, bytes: &[u8], also: u8) {
    let digit = |value: u8| b"0123456789ABCDEF"[usize::from(value & 15)];
    let mut rest = bytes;
    loop {
        let (plain, special) =
            split_before(rest, |byte| !Class::Unescaped.has(byte) || byte == also);
        output.extend_from_slice(plain);
        let [byte, after @ ..] = special else { return };
        output.extend_from_slice(&[b'%', digit(byte >> 4), digit(*byte)]);
        rest = after;
    }
}
