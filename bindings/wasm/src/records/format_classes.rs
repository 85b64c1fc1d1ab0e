//! What the command line adds to lines: tables, JSON, and a true list of keys.

use alloc::{boxed::Box, string::String, vec::Vec};
use std::collections::HashSet;

use js_sys::{Array, Uint8Array};
use maybeset::ErrorKind;
use maybeset::raw::{Fault, memory};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::line_classes::RecordSplitter;
use crate::error::Result;
use crate::records::{self, Column, HeaderWatch, JsonLines, JsonShape, Rows};
use crate::{convert, keys};

#[wasm_bindgen]
impl RecordSplitter {
    #[wasm_bindgen(js_name = ofField)]
    pub fn of_field(path: String) -> Self {
        Self(records::RecordSplitter::new(JsonLines::new(path), 1.0))
    }

    #[wasm_bindgen(js_name = ofColumn)]
    pub fn of_column(
        #[wasm_bindgen(
            unchecked_param_type = "{ delimiter: string, index: number, width: number, line: number, names: string[], isSole: boolean, hasQuotes: boolean, doubtsQuotes: boolean, isFeed: boolean }"
        )]
        table: JsValue,
    ) -> Result<Self, JsValue> {
        let table: TableSettings = serde_wasm_bindgen::from_value(table)?;
        let TableSettings { index, width, is_feed, doubts_quotes, .. } = table;
        let rows = Rows::new(table.delimiter as u8, table.has_quotes);
        let watch = HeaderWatch::new(table.names, index, table.is_sole);
        let column = Column { rows, index, width, is_feed, doubts_quotes, watch };
        Ok(Self(records::RecordSplitter::new(column, table.line)))
    }

    #[wasm_bindgen(js_name = hashWith)]
    pub fn hash_with(&mut self, seeds: Vec<u64>) {
        self.0.hash_with(seeds);
    }

    #[wasm_bindgen(js_name = readNumbers)]
    pub fn read_numbers(&mut self) {
        self.0.read_numbers();
    }

    pub fn line(&self) -> f64 {
        self.0.line()
    }

    pub fn state(&self) -> u8 {
        self.0.state()
    }

    #[wasm_bindgen(js_name = unfinishedBytes)]
    pub fn unfinished_bytes(&self) -> usize {
        self.0.unfinished_bytes()
    }

    pub fn resume(&mut self, line: f64, state: u8) {
        self.0.resume(line, state);
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TableSettings {
    delimiter: char,
    index: usize,
    width: usize,
    line: f64,
    /// The header's, if there is one.
    names: Vec<String>,
    is_sole: bool,
    has_quotes: bool,
    doubts_quotes: bool,
    is_feed: bool,
}

#[wasm_bindgen(js_name = foldedName)]
pub fn folded_name(name: &str) -> String {
    records::folded(name).collect()
}

/// `line` is where the key is, for an error.
#[wasm_bindgen(js_name = numberKey)]
pub fn number_key(key: &str, line: f64) -> Result<String> {
    let mut number = Vec::new();
    let key = records::number_key(key.as_bytes(), &mut number)
        .map_err(|fault| fault.actual(line as u64).error())?;
    Ok(String::from_utf8_lossy(key).into())
}

#[wasm_bindgen]
pub fn delimiters() -> String {
    records::DELIMITERS.iter().collect()
}

#[wasm_bindgen(
    js_name = jsonShape,
    unchecked_return_type = "'unknown' | 'lines' | [items: Uint8Array, path: string]"
)]
pub fn json_shape(start: &Uint8Array, is_all: bool, path: &str) -> Result<JsValue> {
    Ok(match records::json_shape(&convert::file(start)?, is_all, path)? {
        JsonShape::Unknown => "unknown".into(),
        JsonShape::Lines => "lines".into(),
        JsonShape::List(items, path) => Array::of2(&Uint8Array::from(&*items), &path.into()).into(),
    })
}

/// Up to `limit` rows from the start of a table.
#[wasm_bindgen(
    js_name = sampleRows,
    unchecked_return_type = "[cells: string[], bytes: number, lines: number][]"
)]
pub fn sample_rows(text: &str, delimiter: u8, has_quotes: bool, limit: usize) -> JsValue {
    let mut rows = Rows::new(delimiter, has_quotes);
    let sample = rows.sample(text).take(limit).map(|(cells, row)| (cells, row.len, row.lines));
    serde_wasm_bindgen::to_value(&sample.collect::<Vec<_>>()).unwrap_or_default()
}

/// Whole keys. JavaScript's `Set` needs them as strings, and stops at 2²⁴.
#[wasm_bindgen]
#[derive(Default)]
pub struct KeySet {
    keys: HashSet<Box<[u8]>>,
    key_bytes: usize,
}

#[wasm_bindgen]
impl KeySet {
    pub fn create() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = addBatch)]
    pub fn add_batch(&mut self, count: usize) -> Result<()> {
        const FULL: Fault = Fault::new(ErrorKind::TooLarge, "no memory for over {actual} keys");
        self.keys.try_reserve(count).map_err(|_| FULL.actual(self.keys.len() as u64).error())?;
        keys::for_each(count, |key| {
            if self.keys.insert(memory::copied(key)?.into()) {
                self.key_bytes += key.len();
            }
            Ok(())
        })
    }

    #[wasm_bindgen(js_name = hasBatch)]
    pub fn has_batch(&self, count: usize) {
        keys::answer_each_with(count, |key| self.keys.contains(key));
    }

    #[wasm_bindgen(js_name = memoryBytes)]
    pub fn memory_bytes(&self) -> f64 {
        self.key_bytes as f64
    }
}
