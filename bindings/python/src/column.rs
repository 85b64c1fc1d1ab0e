//! Arrow columns, which come and go through the Arrow PyCapsule interface.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use arrow_array::cast::AsArray;
use arrow_array::types::{Float16Type, Float32Type, Float64Type};
use arrow_array::{
    Array, ArrayAccessor, ArrayRef, ArrowPrimitiveType, BooleanArray, downcast_dictionary_array,
    downcast_integer_array, make_array,
};
use arrow_buffer::{ArrowNativeType, BooleanBuffer, Buffer};
use arrow_data::ArrayData;
use arrow_schema::{DataType, Field};
use maybeset::{ErrorKind, Key};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyCapsule, PyList, PyTuple};
use pyo3_arrow::ffi::to_array_pycapsules;
use pyo3_arrow::input::AnyArray;

use crate::error::{Raised, Result};
use crate::key::{checked, integer_of};

type Take<'a> = &'a mut dyn FnMut(Option<&[u8]>) -> Result<()>;
/// The rows of an array to read, in order. `None` stands for a null.
type Rows<'a> = &'a mut dyn Iterator<Item = Option<usize>>;

pub fn is_column(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    let py = value.py();
    Ok(!value.is_exact_instance_of::<PyList>()
        && (value.hasattr(intern!(py, "__arrow_c_array__"))?
            || value.hasattr(intern!(py, "__arrow_c_stream__"))?))
}

/// Calls `take`, without the GIL, for each chunk of a column or of a table of one column.
pub fn for_each_chunk(
    column: &Bound<'_, PyAny>,
    mut take: impl FnMut(&dyn Array) -> Result<()> + Send,
) -> Result<()> {
    let py = column.py();
    let read = || {
        let imported: AnyArray = column.extract().map_err(|error: PyErr| {
            let is_refusal =
                error.is_instance_of::<PyValueError>(py) || error.is_instance_of::<PyTypeError>(py);
            if is_refusal { unreadable(error) } else { error.into() }
        })?;
        let mut chunks = imported.into_reader()?;
        check_field(chunks.field())?;
        while py.detach(|| {
            let Some(chunk) = chunks.next() else { return Ok(false) };
            take(&chunk.map_err(unreadable)?).map(|()| true)
        })? {
            py.check_signals()?;
        }
        Ok(())
    };
    // Arrow panics at an array that breaks its specification.
    catch_unwind(AssertUnwindSafe(read)).unwrap_or_else(|_| Err(unreadable("it is malformed")))
}

/// Calls `take` with the bytes of each key of a chunk, or with `None` for a null.
pub fn read_chunk(chunk: &dyn Array, take: Take<'_>) -> Result<()> {
    read_rows(chunk, None, take)
}

fn unreadable(cause: impl Display) -> Raised {
    Raised::new(ErrorKind::InvalidKey, format!("the column cannot be read as keys: {cause}"))
}

/// Refuses a type that holds no keys, even if the column has no rows.
fn check_field(field: &Field) -> Result<()> {
    // An extension, such as a UUID or a period, does not mean the bytes or numbers that it stores.
    if let Some(name) = field.extension_type_name() {
        return Err(wrong_type(name));
    }
    match field.data_type() {
        DataType::Struct(columns) => match &columns[..] {
            [only] => check_field(only),
            all => Err(unreadable(format!("it is a table of {} columns; select one", all.len()))),
        },
        other => check_type(other),
    }
}

fn check_type(data_type: &DataType) -> Result<()> {
    use DataType::{Binary, BinaryView, Dictionary, FixedSizeBinary, LargeBinary, Null};
    match data_type {
        Dictionary(_, values) => check_type(values),
        Null | Binary | LargeBinary | BinaryView | FixedSizeBinary(_) => Ok(()),
        _ if data_type.is_string() || data_type.is_integer() || data_type.is_floating() => Ok(()),
        _ => Err(wrong_type(data_type)),
    }
}

fn wrong_type(name: impl Display) -> Raised {
    unreadable(format!("it has the type {name}; cast it to strings, binary or integers"))
}

/// Reads `rows` of `array`, or else all of it.
fn read_rows(array: &dyn Array, rows: Option<Rows<'_>>, take: Take<'_>) -> Result<()> {
    downcast_integer_array!(
        array => read_each(array, rows, take, |integer, take| {
            i128::from(integer).with_bytes(|digits| take(Some(digits)))
        }),
        DataType::Utf8 => read_bytes(array.as_string::<i32>(), rows, take),
        DataType::LargeUtf8 => read_bytes(array.as_string::<i64>(), rows, take),
        DataType::Utf8View => read_bytes(array.as_string_view(), rows, take),
        DataType::Binary => read_bytes(array.as_binary::<i32>(), rows, take),
        DataType::LargeBinary => read_bytes(array.as_binary::<i64>(), rows, take),
        DataType::BinaryView => read_bytes(array.as_binary_view(), rows, take),
        DataType::FixedSizeBinary(_) => read_bytes(array.as_fixed_size_binary(), rows, take),
        DataType::Float16 => read_floats::<Float16Type>(array, rows, take),
        DataType::Float32 => read_floats::<Float32Type>(array, rows, take),
        DataType::Float64 => read_floats::<Float64Type>(array, rows, take),
        DataType::Null => (0..rows.map_or(array.len(), Iterator::count)).try_for_each(|_| take(None)),
        DataType::Struct(_) if rows.is_none() && array.null_count() == 0 => {
            read_rows(array.as_struct().column(0), None, take)
        }
        DataType::Struct(_) => read_through(array, rows, |row| row, array.as_struct().column(0), take),
        _ => downcast_dictionary_array!(
            array => {
                let index = |row| array.keys().value(row).as_usize();
                read_through(array, rows, index, array.values(), take)
            }
            other => Err(wrong_type(other))
        )
    )
}

/// Reads the rows of `values` that `index` gives for those of `outer`.
fn read_through(
    outer: &dyn Array,
    rows: Option<Rows<'_>>,
    index: impl Fn(usize) -> usize,
    values: &dyn Array,
    take: Take<'_>,
) -> Result<()> {
    let mut all = (0..outer.len()).map(Some);
    let rows = rows.unwrap_or(&mut all);
    let mut inner = rows.map(|row| row.filter(|&row| outer.is_valid(row)).map(&index));
    read_rows(values, Some(&mut inner), take)
}

fn read_bytes<A>(array: A, rows: Option<Rows<'_>>, take: Take<'_>) -> Result<()>
where
    A: ArrayAccessor<Item: AsRef<[u8]>>,
{
    read_each(array, rows, take, |key, take| take(Some(checked(key.as_ref())?)))
}

fn read_floats<T>(array: &dyn Array, rows: Option<Rows<'_>>, take: Take<'_>) -> Result<()>
where
    T: ArrowPrimitiveType<Native: Into<f64>>,
{
    read_each(array.as_primitive::<T>(), rows, take, |float, take| {
        match integer_of(float.into(), size_of::<T::Native>())? {
            Some(integer) => integer.with_bytes(|digits| take(Some(digits))),
            None => take(None),
        }
    })
}

fn read_each<A: ArrayAccessor>(
    array: A,
    rows: Option<Rows<'_>>,
    take: Take<'_>,
    read: impl Fn(A::Item, Take<'_>) -> Result<()>,
) -> Result<()> {
    let mut read_row = |row: Option<usize>| match row {
        Some(row) if array.is_valid(row) => read(array.value(row), take),
        _ => take(None),
    };
    match rows {
        Some(mut rows) => (&mut rows).try_for_each(read_row),
        None => (0..array.len()).try_for_each(|row| read_row(Some(row))),
    }
}

/// An Arrow array that is made from bytes: a NumPy array on its way in, or a mask on its way out.
#[pyclass(frozen, module = "maybeset._native")]
pub struct Column(ArrayRef);

#[pymethods]
impl Column {
    /// `type_name` is Arrow's, such as `Int64`.
    #[staticmethod]
    fn of_numbers(numbers: &[u8], type_name: &str) -> Result<Self> {
        let data_type: DataType = type_name.parse().map_err(unreadable)?;
        let len = numbers.len() / data_type.primitive_width().unwrap_or(1);
        let buffer = Buffer::from_vec(maybeset::raw::memory::copied(numbers)?);
        let data = ArrayData::builder(data_type).len(len).add_buffer(buffer).align_buffers(true);
        Ok(Self(make_array(data.build().map_err(unreadable)?)))
    }

    #[staticmethod]
    fn of_answers(answers: &[u8]) -> Self {
        let bits = BooleanBuffer::collect_bool(answers.len(), |row| answers[row] != 0);
        Self(Arc::new(BooleanArray::new(bits, None)))
    }

    /// The interface lets a producer ignore the schema that is asked for.
    #[pyo3(signature = (requested_schema=None))]
    fn __arrow_c_array__<'py>(
        &self,
        py: Python<'py>,
        #[allow(unused_variables)] requested_schema: Option<Bound<'py, PyCapsule>>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let field = Field::new("", self.0.data_type().clone(), true);
        Ok(to_array_pycapsules(py, field.into(), &self.0, None)?)
    }
}
