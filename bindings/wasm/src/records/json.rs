//! Records that are lines of JSON. Values are read as text, so that no integer loses a digit.

use alloc::{borrow::Cow, string::String, vec::Vec};
use core::{fmt, marker::PhantomData};

use maybeset::ErrorKind;
use maybeset::raw::Fault;
use serde::Deserialize;
use serde::de::{Deserializer as _, IgnoredAny, MapAccess, Visitor};
use serde_json::{Deserializer, Result as Parsed, value::RawValue};

use super::format::{Format, Record, Scanned, trim};
use super::keys::Keys;
use super::lines::first_line;
use super::numbers::write_number;

pub(super) const NOT_JSON: Fault = Fault::new(
    ErrorKind::InvalidKey,
    "line {actual} is not valid JSON; a file is one value, or has one on each line",
)
.subject("json");
const NOT_A_KEY: Fault = Fault::new(
    ErrorKind::InvalidKey,
    "the field on line {actual} is an object or an array; name a value inside it, as in a.b or a.0",
)
.subject("field");

/// The key is the value at a path, such as `a.b`, or with an empty path the record itself. If that
/// is missing or null, there is none.
pub struct JsonLines {
    path: String,
    /// Where a number is written out.
    number: Vec<u8>,
}

impl JsonLines {
    pub fn new(path: String) -> Self {
        Self { path, number: Vec::new() }
    }

    fn write_key(&mut self, json: &str, keys: &mut Keys) -> Result<(), &'static Fault> {
        match json.as_bytes() {
            b"null" => {}
            b"true" | b"false" => keys.write(json.as_bytes()),
            [b'{' | b'[', ..] => return Err(&NOT_A_KEY),
            [b'"', ..] => keys.write(trim(&unquoted(json).map_err(|_| &NOT_JSON)?).as_bytes()),
            // JSON allows no zeros before an integer.
            digits if digits.iter().all(u8::is_ascii_digit) => keys.write(digits),
            _ => {
                self.number.clear();
                write_number(json, &mut self.number)?;
                keys.write(&self.number);
            }
        }
        Ok(())
    }
}

impl Format for JsonLines {
    fn read(&mut self, text: &str, is_last: bool, keys: &mut Keys) -> Scanned {
        let Some((line, record)) = first_line(text, is_last) else { return Ok(None) };
        if record.is_blank {
            return Ok(Some(record));
        }
        let (value, record) = match find(line, &self.path) {
            Ok(value) => (value, record),
            Err(_) => {
                let Some((line, record)) = first_record(text, is_last)? else { return Ok(None) };
                (find(line, &self.path).map_err(|_| &NOT_JSON)?, record)
            }
        };
        value.map_or(Ok(()), |value| self.write_key(value, keys)).map(|()| Some(record))
    }
}

/// Like `first_line`, but a lone CR within a value is white space, as JSON has it, and ends nothing.
fn first_record(text: &str, is_last: bool) -> Result<Option<(&str, Record)>, &'static Fault> {
    let (within, is_whole) =
        text.split_once('\n').map_or((text, is_last), |(line, _)| (line, true));
    let within = if is_whole { within } else { without_cut_number(within) };
    let json = within.trim_start_matches('\u{feff}');
    let mut values = Deserializer::from_str(json).into_iter::<&RawValue>();
    match values.next() {
        Some(Ok(_)) => {}
        Some(Err(error)) if error.is_eof() && !is_whole => return Ok(None),
        _ => return Err(&NOT_JSON),
    }
    let end = within.len() - json.len() + values.byte_offset();
    Ok(first_line(&text[end..], is_last).map(|(_, rest)| {
        let len = end + rest.len;
        (trim(&text[..len]), Record { len, lines: 1, is_blank: false })
    }))
}

/// `start`, less any number that it ends in. Cut short, as `4.` is, one would be an error.
pub(super) fn without_cut_number(start: &str) -> &str {
    start.trim_end_matches(|c| matches!(c, '0'..='9' | '+' | '-' | '.' | 'e' | 'E'))
}

/// The JSON at `path` within `json`, all of which is checked.
pub(super) fn find<'a>(json: &'a str, path: &str) -> Parsed<Option<&'a str>> {
    if path.is_empty() {
        return serde_json::from_str::<&RawValue>(json).map(|value| Some(value.get()));
    }
    if json.starts_with('{') {
        // Names are read fastest as plain text, which fails if one has an escape.
        return member::<&str>(json, path).or_else(|_| member::<&RawValue>(json, path));
    }
    if json.starts_with('[') {
        let items: Vec<&RawValue> = serde_json::from_str(json)?;
        let step = path.split('.').next().unwrap_or(path);
        let item = step.parse().ok().and_then(|index: usize| items.get(index));
        return item.map_or(Ok(None), |item| follow(step, item, path));
    }
    serde_json::from_str::<&RawValue>(json).map(|_| None)
}

/// What `path` leads to by way of the member `name`, which may itself have dots in it.
fn follow<'a>(name: &str, value: &'a RawValue, path: &str) -> Parsed<Option<&'a str>> {
    match path.strip_prefix(name) {
        Some("") => Ok(Some(value.get())),
        Some(rest) if rest.starts_with('.') && rest != "." => find(value.get(), &rest[1..]),
        _ => Ok(None),
    }
}

/// [`find`] for an object, whose names are read as `N`.
fn member<'a, N: Name<'a>>(json: &'a str, path: &str) -> Parsed<Option<&'a str>> {
    let mut parser = Deserializer::from_str(json);
    let found = parser.deserialize_map(Members::<N>(path, PhantomData))?;
    parser.end().map(|()| found)
}

/// A form in which a member's name can be read.
trait Name<'a>: Deserialize<'a> {
    fn text(self) -> Parsed<Cow<'a, str>>;
}

impl<'a> Name<'a> for &'a str {
    fn text(self) -> Parsed<Cow<'a, str>> {
        Ok(self.into())
    }
}

impl<'a> Name<'a> for &'a RawValue {
    fn text(self) -> Parsed<Cow<'a, str>> {
        unquoted(self.get())
    }
}

/// Looks for a path among the members of an object.
struct Members<'p, N>(&'p str, PhantomData<N>);

impl<'a, N: Name<'a>> Visitor<'a> for Members<'_, N> {
    type Value = Option<&'a str>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut members: A) -> Result<Self::Value, A::Error> {
        // Both `a` and `a.b` can lead to `a.b`, and the last that does counts. The others are kept
        // apart from it, so that the usual single one needs no allocation.
        let (mut last, mut earlier) = (None, Vec::new());
        let invalid = |_| serde::de::Error::custom("invalid");
        while let Some(name) = members.next_key::<N>()? {
            let name = name.text().map_err(invalid)?;
            if !self.0.bytes().take(name.len()).eq(name.bytes()) {
                members.next_value::<IgnoredAny>()?;
                continue;
            }
            let value = members.next_value()?;
            // As in JavaScript, a repeated name replaces its member, whatever that led to.
            earlier.retain(|(other, _)| *other != name);
            last = last.filter(|(other, _)| *other != name).or_else(|| earlier.pop());
            if let Some(found) = follow(&name, value, self.0).map_err(invalid)? {
                earlier.extend(last.replace((name, found)));
            }
        }
        Ok(last.map(|(_, found)| found))
    }
}

/// The text of a JSON string.
fn unquoted(json: &str) -> Parsed<Cow<'_, str>> {
    if memchr::memchr(b'\\', json.as_bytes()).is_some() {
        Deserializer::from_str(json).deserialize_bytes(Unescaped).map(Cow::Owned)
    } else {
        Ok(Cow::Borrowed(&json[1..json.len() - 1]))
    }
}

/// Takes a string as bytes, which may hold a lone surrogate. As in any key, that becomes U+FFFD.
struct Unescaped;

impl Visitor<'_> for Unescaped {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
        // A surrogate is three invalid bytes, of which only the first is 0xED.
        let mark = |invalid: &[u8]| if invalid == [0xed] { "\u{fffd}" } else { "" };
        Ok(bytes.utf8_chunks().flat_map(|chunk| [chunk.valid(), mark(chunk.invalid())]).collect())
    }
}
