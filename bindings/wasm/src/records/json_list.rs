//! A file of JSON that is one value, such as `["a", "b"]` or `{"blacklist": ["a", "b"]}`. Its list is
//! rewritten with an item on each line, so that [`JsonLines`](super::JsonLines) gives the keys.

use alloc::vec::Vec;

use maybeset::Result;
use maybeset::raw::memory;
use serde_json::{Deserializer, value::RawValue};

use super::format::trim;
use super::json::{NOT_JSON, find, without_cut_number};
use super::splitter::{NOT_UTF8, leading_text};

/// What the start of a file of JSON shows it to be.
pub enum JsonShape<'p> {
    /// More of it is needed to tell.
    Unknown,
    /// JSON Lines.
    Lines,
    /// One value: its items as JSON Lines, and the path to the key within each.
    List(Vec<u8>, &'p str),
}

/// The shape of a file that starts with `start`, in which `path` leads to the keys.
pub fn json_shape<'p>(start: &[u8], is_all: bool, path: &'p str) -> Result<JsonShape<'p>> {
    let (text, is_sound) = leading_text(start, is_all);
    let text = text.trim_start_matches('\u{feff}');
    let text = if is_all { text } else { without_cut_number(text) };
    let mut values = Deserializer::from_str(text).into_iter::<&RawValue>();
    let value = match values.next() {
        Some(Ok(value)) => value.get(),
        Some(Err(error)) if !error.is_eof() || is_all || !is_sound => {
            let fault = if error.is_eof() && !is_sound { &NOT_UTF8 } else { &NOT_JSON };
            return Err(fault.actual(error.line() as u64).error());
        }
        _ => return Ok(if is_all || !is_sound { JsonShape::Lines } else { JsonShape::Unknown }),
    };

    let list = list_in(value, path);
    let has_more = !is_sound || !trim(&text[values.byte_offset()..]).is_empty();
    if has_more || (list.is_none() && !value.contains('\n')) {
        return Ok(JsonShape::Lines);
    }
    if !is_all {
        return Ok(JsonShape::Unknown);
    }
    let (items, path) = list.unwrap_or_else(|| ([value].into(), path));
    let mut lines = Vec::new();
    for item in items {
        // JSON has line ends only as white space.
        item.split(['\r', '\n'])
            .try_for_each(|part| memory::append(&mut lines, &[part.as_bytes()]))?;
        memory::push(&mut lines, b'\n')?;
    }
    Ok(JsonShape::List(lines, path))
}

/// The items of the first array that `path` meets, and the rest of the path. There is none if the
/// path, by way of indexes, leads to one key.
fn list_in<'a, 'p>(value: &'a str, path: &'p str) -> Option<(Vec<&'a str>, &'p str)> {
    if find(value, path).ok()?.is_some_and(|found| !found.starts_with(['{', '['])) {
        return None;
    }
    let dots = path.match_indices('.').map(|(at, _)| (&path[..at], &path[at + 1..]));
    [("", path)].into_iter().chain(dots).chain([(path, "")]).find_map(|(to_list, rest)| {
        let list = find(value, to_list).ok()??;
        let items: Vec<&RawValue> = serde_json::from_str(list).ok()?;
        let items: Vec<_> = items.into_iter().map(RawValue::get).collect();
        // A bare list of keys may go with other files that have a field.
        let is_bare = to_list.is_empty() && !items.iter().any(|item| item.starts_with(['{', '[']));
        Some((items, if is_bare { "" } else { rest }))
    })
}
