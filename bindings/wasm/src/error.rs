//! Errors on their way to JavaScript, where pkg/src/core/errors.ts puts them into words.

use maybeset::raw::Fault;
use maybeset::{Error, Value};
use wasm_bindgen::prelude::*;

/// What an exported function returns. `?` converts the errors of the core.
pub type Result<T, E = Thrown> = core::result::Result<T, E>;

/// An error that the generated glue can throw.
pub struct Thrown(Error);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

#[wasm_bindgen(js_namespace = Array)]
extern "C" {
    #[wasm_bindgen(js_name = of)]
    fn error_record(
        code: &[u8],
        template: &[u8],
        subject: &[u8],
        option: &[u8],
        expected: JsValue,
        actual: JsValue,
    ) -> JsValue;

    /// A [`Value`] is in one of `integer`, `float` and `kind`, and the other two are 0 or empty.
    #[wasm_bindgen(js_name = of)]
    fn value_record(integer: u64, float: f64, is_size: bool, kind: &[u8]) -> JsValue;
}

impl From<Thrown> for JsValue {
    #[inline(never)]
    fn from(Thrown(error): Thrown) -> Self {
        let Fault { kind, template, subject, option, expected, actual } = Fault::of(error);
        let [code, template, subject, option] =
            [kind.code(), template, subject, option].map(str::as_bytes);
        error_record(code, template, subject, option, to_js(expected), to_js(actual))
    }
}

#[inline(never)]
fn to_js(value: Option<Value>) -> JsValue {
    let (integer, float, kind) = match value {
        Some(Value::Integer(integer) | Value::Bytes(integer)) => (integer, 0.0, ""),
        Some(Value::Float(float)) => (0, float, ""),
        Some(Value::Kind(kind)) => (0, 0.0, kind.name()),
        _ => (0, 0.0, ""),
    };
    value_record(integer, float, matches!(value, Some(Value::Bytes(_))), kind.as_bytes())
}

/// Whole options arrive as doubles, and `as` turns one that is too large into the largest `u32` or
/// `u64`. No option allows that, but the refusal would name a number that the caller never gave.
pub trait Citing<T> {
    /// Puts the caller's number back into such an error. List `options` that became a `u32` first.
    fn citing(self, options: &[f64]) -> Result<T>;
}

impl<T> Citing<T> for maybeset::Result<T> {
    fn citing(self, options: &[f64]) -> Result<T> {
        self.map_err(|error| cite(Fault::of(error), options).error().into())
    }
}

#[inline(never)]
fn cite(fault: Fault, options: &[f64]) -> Fault {
    if let Some(Value::Integer(named)) = fault.actual
        && [u32::MAX.into(), u64::MAX].contains(&named)
        && let Some(&given) = options.iter().find(|&&given| given >= named as f64)
    {
        return fault.actual(given);
    }
    fault
}
