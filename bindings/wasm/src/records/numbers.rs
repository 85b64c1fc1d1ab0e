//! Giving a number one key, however it is written.

use alloc::{boxed::Box, vec::Vec};
use core::iter::repeat_n;

use maybeset::ErrorKind;
use maybeset::raw::Fault;
use serde_json::value::RawValue;

use super::format::{Format, Scanned};
use super::keys::Keys;

/// A number is written out in full, so its exponent needs a limit. No double's reaches this one.
const MAX_EXPONENT: isize = 400;

const HUGE_EXPONENT: Fault =
    Fault::new(ErrorKind::InvalidKey, "the number on line {actual} has an exponent beyond 400")
        .subject("exponent");

/// Another format, whose keys are read as [`number_key`] reads them. It wraps that format, so that
/// reading keys as text costs nothing more.
pub(super) struct Numbers {
    format: Box<dyn Format>,
    /// The current record's key, as it is written.
    written: Keys,
    /// Where a number is written out.
    number: Vec<u8>,
}

impl Numbers {
    pub(super) fn new(format: Box<dyn Format>) -> Self {
        Self { format, written: Keys::default(), number: Vec::new() }
    }
}

impl Format for Numbers {
    fn read(&mut self, text: &str, is_last: bool, keys: &mut Keys) -> Scanned {
        self.written.discard();
        let Some(record) = self.format.read(text, is_last, &mut self.written)? else {
            return Ok(None);
        };
        keys.write(number_key(&self.written.bytes, &mut self.number)?);
        Ok(Some(record))
    }

    fn state(&self) -> u8 {
        self.format.state()
    }

    fn set_state(&mut self, state: u8) {
        self.format.set_state(state);
    }
}

/// The plain form of `key`, written to `number`, if it is a number in JSON. Any other key, such as
/// `007` or `1.2.3`, stays as it is.
pub fn number_key<'a>(key: &'a [u8], number: &'a mut Vec<u8>) -> Result<&'a [u8], &'static Fault> {
    if !matches!(key, [b'-' | b'0'..=b'9', ..]) || key.iter().all(u8::is_ascii_digit) {
        return Ok(key);
    }
    let Ok(json) = serde_json::from_slice::<&RawValue>(key) else { return Ok(key) };
    number.clear();
    write_number(json.get(), number)?;
    Ok(number)
}

/// Writes the shortest plain decimal of the same value, so that `42.0` and `4.2e1` are `42`.
pub(super) fn write_number(json: &str, key: &mut Vec<u8>) -> Result<(), &'static Fault> {
    let (mantissa, exponent) = json.split_once(['e', 'E']).unwrap_or((json, "0"));
    let exponent = exponent.parse().ok().filter(|e| (-MAX_EXPONENT..=MAX_EXPONENT).contains(e));
    let exponent: isize = exponent.ok_or(&HUGE_EXPONENT)?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let padded = [whole, fraction].concat();
    let from_first = padded.trim_start_matches(['-', '0']);
    let digits = from_first.trim_end_matches('0').as_bytes();
    if digits.is_empty() {
        key.push(b'0');
        return Ok(());
    }

    let point = from_first.len() as isize - fraction.len() as isize + exponent;
    let (before, after) = digits.split_at(point.clamp(0, digits.len() as isize) as usize);
    let zeros = |count: isize| repeat_n(b'0', count.max(0) as usize);
    key.extend(json.starts_with('-').then_some(b'-'));
    key.extend_from_slice(before);
    key.extend(zeros(point.max(1) - before.len() as isize));
    if !after.is_empty() {
        key.push(b'.');
        key.extend(zeros(-point));
        key.extend_from_slice(after);
    }
    Ok(())
}
