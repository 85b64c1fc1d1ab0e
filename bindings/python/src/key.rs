//! Which Python values are keys, and which bytes they stand for.

use std::borrow::Cow;

use maybeset::{ErrorKind, Key};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyFloat, PyInt, PyMemoryView, PyString};

use crate::error::{Raised, Result};

/// As in JavaScript, so that a browser can ask for every key.
const MAX_KEY_BYTES: usize = 1 << 24;
/// The types of `pandas.NA`, `pandas.NaT` and `numpy.ma.masked`.
const NULL_TYPES: [&str; 3] = ["NAType", "NaTType", "MaskedConstant"];
/// Those of Python and NumPy. They are no keys, though they may have an `__index__`.
const BOOL_TYPES: [&str; 2] = ["bool", "bool_"];

/// Calls `read` with the bytes of `key`, or with `None` for a null.
#[inline(always)]
pub fn with_key<R>(
    key: &Bound<'_, PyAny>,
    read: impl FnOnce(Option<&[u8]>) -> Result<R>,
) -> Result<R> {
    if let Ok(text) = key.cast_exact::<PyString>()
        && let Ok(text) = text.to_str()
    {
        read(Some(checked(text.as_bytes())?))
    } else if let Ok(integer) = key.cast_exact::<PyInt>()
        && let Ok(integer) = integer.extract::<i64>()
    {
        integer.with_bytes(|digits| read(Some(digits)))
    } else {
        read(bytes_of(key)?.as_deref().map(checked).transpose()?)
    }
}

#[inline(always)]
pub fn checked(key: &[u8]) -> Result<&[u8]> {
    if key.len() <= MAX_KEY_BYTES { Ok(key) } else { Err(too_long(key.len())) }
}

#[cold]
fn too_long(len: usize) -> Raised {
    let message = format!("a key takes {len} bytes, over the limit of {MAX_KEY_BYTES} bytes");
    Raised::new(ErrorKind::TooLarge, message)
}

/// The integer that a float of `float_bytes` stands for, or `None` for NaN. pandas turns a column of
/// ids into floats if one is missing. A float that is too large may have been rounded to another id.
#[inline]
pub fn integer_of(float: f64, float_bytes: usize) -> Result<Option<i64>> {
    let digits = match float_bytes {
        2 => 11,
        4 => f32::MANTISSA_DIGITS,
        _ => f64::MANTISSA_DIGITS,
    };
    let integer = float as i64;
    if float.is_nan() {
        Ok(None)
    } else if integer as f64 == float && integer.unsigned_abs() < 1 << digits {
        Ok(Some(integer))
    } else {
        let message = format!(
            "the float {float:?} is no key, since it is not a whole number below 2**{digits}; \
             read ids as integers or strings, such as with pandas' dtype \"Int64\""
        );
        Err(Raised::new(ErrorKind::InvalidKey, message))
    }
}

#[inline(never)]
fn bytes_of<'a>(key: &'a Bound<'_, PyAny>) -> Result<Option<Cow<'a, [u8]>>> {
    let py = key.py();
    if let Ok(bytes) = key.cast::<PyBytes>() {
        return Ok(Some(bytes.as_bytes().into()));
    }
    if key.is_none() {
        return Ok(None);
    }
    if let Ok(text) = key.cast::<PyString>() {
        return Ok(Some(utf8_of(text)?));
    }
    if key.is_instance_of::<PyByteArray>() || key.is_instance_of::<PyMemoryView>() {
        return Ok(Some(py.get_type::<PyBytes>().call1((key,))?.extract::<Vec<u8>>()?.into()));
    }
    if let Some(float_bytes) = float_bytes(key)? {
        let integer = integer_of(key.extract()?, float_bytes)?;
        return Ok(integer.map(|integer| integer.with_bytes(<[u8]>::to_vec).into()));
    }
    let type_name = key.get_type().name()?;
    let type_name = type_name.to_str()?;
    if !BOOL_TYPES.contains(&type_name)
        && let Ok(integer) = key.call_method0(intern!(py, "__index__"))
        && integer.is_exact_instance_of::<PyInt>()
    {
        // Python refuses to write an integer of thousands of digits.
        let digits = integer.str().map_err(|error| {
            Raised::new(ErrorKind::TooLarge, format!("the integer is too long for a key: {error}"))
        })?;
        return Ok(Some(digits.to_str()?.as_bytes().to_vec().into()));
    }
    if NULL_TYPES.contains(&type_name) {
        return Ok(None);
    }
    Err(Raised::wrong_type("a key must be a str, bytes or an int", key))
}

/// A lone surrogate becomes U+FFFD, as in JavaScript.
fn utf8_of<'a>(text: &'a Bound<'_, PyString>) -> Result<Cow<'a, [u8]>> {
    if let Ok(text) = text.to_str() {
        return Ok(text.as_bytes().into());
    }
    let utf16 = text.call_method1("encode", ("utf-16", "surrogatepass"))?;
    let mended: String = utf16.call_method1("decode", ("utf-16", "replace"))?.extract()?;
    Ok(mended.into_bytes().into())
}

/// The size of `value`, if it is a float of Python or NumPy.
fn float_bytes(value: &Bound<'_, PyAny>) -> Result<Option<usize>> {
    let py = value.py();
    if value.is_instance_of::<PyFloat>() {
        return Ok(Some(size_of::<f64>()));
    }
    // Arrays have a `dtype` too, but no `is_integer`.
    if value.hasattr(intern!(py, "is_integer"))?
        && let Some(dtype) = value.getattr_opt(intern!(py, "dtype"))?
        && dtype.getattr(intern!(py, "kind"))?.eq("f")?
    {
        return Ok(Some(dtype.getattr(intern!(py, "itemsize"))?.extract()?));
    }
    Ok(None)
}
