//! Errors on their way to Python, as `MaybesetError`.

use maybeset::ErrorKind;
use maybeset::raw::Fault;
use pyo3::prelude::*;

pyo3::import_exception!(maybeset._errors, MaybesetError);

/// `?` converts the errors of both the core and Python.
pub type Result<T, E = Raised> = std::result::Result<T, E>;

/// An exception. Making one does not need the GIL. It is boxed so that a `Result` stays small.
pub struct Raised(Box<PyErr>);

impl Raised {
    #[cold]
    pub fn new(kind: ErrorKind, message: String) -> Self {
        MaybesetError::new_err((kind.code(), message)).into()
    }

    /// Names only the type of `found`, since a key may be private.
    #[cold]
    pub fn wrong_type(rule: &str, found: &Bound<'_, PyAny>) -> Self {
        match found.get_type().fully_qualified_name() {
            Ok(name) => Self::new(ErrorKind::InvalidKey, format!("{rule}, not {name}")),
            Err(error) => error.into(),
        }
    }
}

impl From<maybeset::Error> for Raised {
    #[cold]
    fn from(error: maybeset::Error) -> Self {
        let mut fault = Fault::of(error);
        if fault.option == "rate" {
            fault.option = "false_positive_rate";
        }
        // The second remedy for a full filter is a class that Python lacks.
        fault.template = fault.template.split(", or use one that grows").next().unwrap_or_default();
        let error = fault.error();
        MaybesetError::new_err((error.kind().code(), error.to_string(), error.option())).into()
    }
}

impl From<PyErr> for Raised {
    #[cold]
    fn from(error: PyErr) -> Self {
        Self(Box::new(error))
    }
}

impl From<Raised> for PyErr {
    fn from(Raised(error): Raised) -> Self {
        *error
    }
}
