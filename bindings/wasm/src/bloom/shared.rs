//! The shared Bloom filter, on a `SharedArrayBuffer`.
//!
//! Each worker has a module of its own, with its own memory, and reaches the buffer through
//! JavaScript's `Atomics`. The buffer is all that a worker needs: it holds the length of a [`Label`],
//! that label, padding to a whole word, and then the words.

use js_sys::{Int32Array, Uint8Array};
use maybeset::raw::{Fault, Label, Words};
use maybeset::{AtomicFilter, BloomShape, ErrorKind, Header, Mutable, Value};
use wasm_bindgen::prelude::*;

use crate::convert;
use crate::error::Result;

const NO_BUFFER: Fault = Fault::new(
    ErrorKind::TooLarge,
    "no memory for a SharedArrayBuffer of {actual}; free some filters",
);
const NO_SHARING: Fault = Fault::new(
    ErrorKind::InvalidOption,
    "a SharedBloomFilter needs SharedArrayBuffer, which is missing here; make the page cross-origin isolated, or merge a BloomFilter from each worker",
);
const FOREIGN_BUFFER: Fault = Fault::new(
    ErrorKind::CorruptData,
    "these {actual} bytes are not the buffer of a SharedBloomFilter; pass its `buffer`, or load a file with fromBytes()",
);

// Not those of js-sys, which catch at each call an exception that an index in range never throws.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Atomics)]
    fn load(words: &Int32Array, index: i32) -> i32;
    #[wasm_bindgen(js_namespace = Atomics)]
    fn or(words: &Int32Array, index: i32, bits: i32) -> i32;
    #[wasm_bindgen(js_namespace = Atomics)]
    fn add(words: &Int32Array, index: i32, amount: i32) -> i32;
    #[wasm_bindgen(js_namespace = Atomics)]
    fn exchange(words: &Int32Array, index: i32, value: i32) -> i32;

    type SharedArrayBuffer;
    #[wasm_bindgen(constructor, catch)]
    fn new(len: u32) -> Result<SharedArrayBuffer, JsValue>;
}

/// The words that follow the label.
struct BufferWords(Int32Array);

impl BufferWords {
    /// Where they start, after a label of `label_len` bytes.
    fn offset(label_len: u32) -> u32 {
        (4 + label_len).next_multiple_of(4)
    }

    fn view(buffer: &JsValue, label_len: u32, len: u32) -> Self {
        Self(Int32Array::new_with_byte_offset_and_length(buffer, Self::offset(label_len), len))
    }
}

impl Words for BufferWords {
    fn zeroed(len: u32, header: &Header, shape: BloomShape) -> maybeset::Result<Self> {
        let label = Label::encode(header, shape)?;
        let label_len = label.len() as u32;
        let bytes = Self::offset(label_len) + 4 * len;
        SharedArrayBuffer::new(0).map_err(|_| NO_SHARING.error())?;
        let buffer = SharedArrayBuffer::new(bytes)
            .map_err(|_| NO_BUFFER.actual(Value::Bytes(bytes.into())).error())?;
        let start = Uint8Array::new(&buffer);
        start.subarray(0, 4).copy_from(&label_len.to_le_bytes());
        start.subarray(4, 4 + label_len).copy_from(&label);
        Ok(Self::view(&buffer, label_len, len))
    }

    #[inline(always)]
    fn load(&self, index: u32) -> u32 {
        load(&self.0, index as i32) as u32
    }

    #[inline(always)]
    fn peek(&self, index: u32) -> u32 {
        self.0.get_index(index) as u32
    }

    #[inline(always)]
    fn or(&self, index: u32, bits: u32) -> u32 {
        or(&self.0, index as i32, bits as i32) as u32
    }

    #[inline(always)]
    fn add(&self, index: u32, amount: u32) -> u32 {
        add(&self.0, index as i32, amount as i32) as u32
    }

    fn swap(&self, index: u32, value: u32) -> u32 {
        exchange(&self.0, index as i32, value as i32) as u32
    }
}

/// The filter in `bytes`, which are the whole of a buffer, if their label is intact and fits them.
fn attach(bytes: &Uint8Array) -> Option<AtomicFilter<BufferWords>> {
    const MAX_LABEL_BYTES: u32 = 1 << 17;
    let part = |start, len| convert::file(&bytes.subarray(start, start + len)).ok();
    let label_len = u32::from_le_bytes(*part(0, 4)?.first_chunk()?).min(MAX_LABEL_BYTES);
    Label::attach(part(4, label_len)?, |len| {
        let fits = bytes.length() == BufferWords::offset(label_len) + 4 * len;
        fits.then(|| BufferWords::view(&bytes.buffer(), label_len, len))
    })
}

#[wasm_bindgen]
pub struct SharedBloomFilter(AtomicFilter<BufferWords>);

export_shaped!(SharedBloomFilter, AtomicFilter<BufferWords>);
export_mutable!(SharedBloomFilter);

#[wasm_bindgen]
impl SharedBloomFilter {
    #[wasm_bindgen(js_name = fromBuffer)]
    pub fn from_buffer(bytes: &Uint8Array) -> Result<Self> {
        Ok(attach(bytes).map(Self).ok_or_else(|| FOREIGN_BUFFER.actual(bytes.length()).error())?)
    }

    #[wasm_bindgen(unchecked_return_type = "SharedArrayBuffer")]
    pub fn buffer(&self) -> JsValue {
        Label::words(&self.0).0.buffer().into()
    }
}
