//! What can go wrong, and how it is put into words.

use alloc::boxed::Box;
use core::fmt;

use crate::format::Kind;

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = core::result::Result<T, E>;

/// What went wrong, for a program to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A key, or the value given with it, cannot be used.
    InvalidKey,
    /// An option is out of range.
    InvalidOption,
    /// The file is cut or damaged, or is not a maybeset file.
    CorruptData,
    /// The file is intact, but comes from a later release.
    UnsupportedVersion,
    /// The file holds another kind of structure.
    WrongKind,
    /// Two structures differ in shape or seed, and cannot be combined.
    Incompatible,
    /// The filter cannot take more keys and keep its promises.
    FilterFull,
    /// A size is beyond a stated limit, or beyond the memory left.
    TooLarge,
}

impl ErrorKind {
    /// The `code` of such an error in JavaScript.
    pub const fn code(self) -> &'static str {
        match self {
            Self::InvalidKey => "INVALID_KEY",
            Self::InvalidOption => "INVALID_OPTION",
            Self::CorruptData => "CORRUPT_DATA",
            Self::UnsupportedVersion => "UNSUPPORTED_VERSION",
            Self::WrongKind => "WRONG_KIND",
            Self::Incompatible => "INCOMPATIBLE",
            Self::FilterFull => "FILTER_FULL",
            Self::TooLarge => "TOO_LARGE",
        }
    }
}

/// What an [`Error`] expected or found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A whole number, such as a capacity, a seed or a version.
    Integer(u64),
    /// A size in bytes.
    Bytes(u64),
    /// A fraction, such as a rate.
    Float(f64),
    /// The kind of a structure.
    Kind(Kind),
}

impl From<u64> for Value {
    fn from(integer: u64) -> Self {
        Self::Integer(integer)
    }
}

impl From<u32> for Value {
    fn from(integer: u32) -> Self {
        Self::Integer(integer.into())
    }
}

impl From<f64> for Value {
    fn from(float: f64) -> Self {
        Self::Float(float)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(integer) => write!(f, "{integer}"),
            Self::Bytes(bytes) => write!(f, "{bytes} bytes"),
            Self::Float(float) => write!(f, "{float:?}"),
            Self::Kind(kind) => f.write_str(kind.name()),
        }
    }
}

/// The parts of an [`Error`].
///
/// Each fault starts as a constant beside the code that raises it, and a binding fills in the template
/// itself. So a WebAssembly module carries only the messages that it can give, and no formatting code.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub struct Fault {
    pub kind: ErrorKind,
    /// The message, with the fields below as `{subject}`, `{option}`, `{expected}` and `{actual}`.
    pub template: &'static str,
    pub subject: &'static str,
    /// The name of an option in Rust, or empty. A binding replaces it by its own name.
    pub option: &'static str,
    pub expected: Option<Value>,
    pub actual: Option<Value>,
}

#[doc(hidden)]
impl Fault {
    pub const fn new(kind: ErrorKind, template: &'static str) -> Self {
        Self { kind, template, subject: "", option: "", expected: None, actual: None }
    }

    pub const fn subject(self, subject: &'static str) -> Self {
        Self { subject, ..self }
    }

    pub const fn option(self, option: &'static str) -> Self {
        Self { option, ..self }
    }

    pub fn expected(self, value: impl Into<Value>) -> Self {
        Self { expected: Some(value.into()), ..self }
    }

    pub fn actual(self, value: impl Into<Value>) -> Self {
        Self { actual: Some(value.into()), ..self }
    }

    #[cold]
    #[inline(never)]
    pub fn error(&self) -> Error {
        Error(Box::new(*self))
    }

    /// The parts of `error`.
    pub fn of(error: Error) -> Self {
        *error.0
    }
}

/// Why a call failed. The structure that it was called on is unharmed.
///
/// ```
/// use maybeset::{BloomFilter, ErrorKind, Value};
///
/// let error = BloomFilter::new(100, 1.5).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::InvalidOption);
/// assert_eq!((error.option(), error.actual()), (Some("rate"), Some(Value::Float(1.5))));
/// assert_eq!(error.to_string(), "`rate` must be at least 1e-9 and below 1, not 1.5");
/// ```
#[derive(Clone, PartialEq)]
// Boxed, so that a `Result` is small and each `?` copies one pointer.
pub struct Error(Box<Fault>);

impl Error {
    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The argument or field that is wrong, or that would mend the error, such as `"capacity"`.
    pub fn option(&self) -> Option<&'static str> {
        Some(self.0.option).filter(|name| !name.is_empty())
    }

    /// The value or limit that was called for, if there is one.
    pub fn expected(&self) -> Option<Value> {
        self.0.expected
    }

    /// The value that was found, if there is one.
    pub fn actual(&self) -> Option<Value> {
        self.0.actual
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Fault { template, subject, option, expected, actual, .. } = *self.0;
        template.split(['{', '}']).try_for_each(|piece| match (piece, expected, actual) {
            ("subject", ..) => f.write_str(subject),
            ("option", ..) => write!(f, "`{option}`"),
            ("expected", Some(value), _) | ("actual", _, Some(value)) => value.fmt(f),
            _ => f.write_str(piece),
        })
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind())
    }
}

impl core::error::Error for Error {}

/// Fails unless `valid`. The `rule` follows "must be": "at least 1".
pub(crate) fn check_option(
    valid: bool,
    option: &'static str,
    rule: &'static str,
    actual: impl Into<Value>,
) -> Result<()> {
    const INVALID: Fault =
        Fault::new(ErrorKind::InvalidOption, "{option} must be {subject}, not {actual}");
    if valid { Ok(()) } else { Err(INVALID.option(option).subject(rule).actual(actual).error()) }
}

/// Fails unless two structures that are to be combined agree in `property`.
pub(crate) fn check_same(property: &'static str, ours: u64, theirs: u64) -> Result<()> {
    const DIFFERENT: Fault = Fault::new(
        ErrorKind::Incompatible,
        "the two differ in {subject}: {expected} and {actual}; make both with the same options",
    );
    check(ours == theirs, &DIFFERENT.subject(property), ours, theirs)
}

/// Like [`check_same`], for a property that is an option.
pub(crate) fn check_same_option(option: &'static str, ours: u64, theirs: u64) -> Result<()> {
    const DIFFERENT: Fault = Fault::new(
        ErrorKind::Incompatible,
        "the two differ in {option}: {expected} and {actual}; make both with the same options",
    );
    check(ours == theirs, &DIFFERENT.option(option), ours, theirs)
}

/// Fails if `what` is over its `limit`.
pub(crate) fn check_limit(what: &'static str, actual: u64, limit: u64) -> Result<()> {
    const OVER: Fault =
        Fault::new(ErrorKind::TooLarge, "{subject} is {actual}, over the limit of {expected}");
    check(actual <= limit, &OVER.subject(what), limit, actual)
}

/// Fails if an option is over its `limit`.
pub fn check_option_limit(option: &'static str, actual: u64, limit: u64) -> Result<()> {
    const OVER: Fault =
        Fault::new(ErrorKind::TooLarge, "{option} is {actual}, over the limit of {expected}");
    check(actual <= limit, &OVER.option(option), limit, actual)
}

/// Fails if `what` takes more than `limit` bytes.
pub(crate) fn check_size(what: &'static str, bytes: u64, limit: u64) -> Result<()> {
    const OVER: Fault =
        Fault::new(ErrorKind::TooLarge, "{subject} takes {actual}, over the limit of {expected}");
    check(bytes <= limit, &OVER.subject(what), Value::Bytes(limit), Value::Bytes(bytes))
}

/// Fails with `fault` and these values, unless `valid`.
pub(crate) fn check<V: Into<Value>>(
    valid: bool,
    fault: &Fault,
    expected: V,
    actual: V,
) -> Result<()> {
    if valid { Ok(()) } else { Err(fault.expected(expected).actual(actual).error()) }
}

/// The refusal of a filter that was made for `capacity` keys.
pub(crate) fn full(capacity: u64) -> Error {
    const FULL: Fault = Fault::new(
        ErrorKind::FilterFull,
        "the filter, made for {expected} keys, is full; rebuild it with a larger {option}, or use one that grows: a ScalableBloomFilter",
    );
    FULL.option("capacity").expected(capacity).error()
}
