//! The peeling family.

use wasm_bindgen::prelude::*;

use crate::PeelingBuilder;

#[wasm_bindgen]
pub struct XorFilter(crate::XorFilter);

export_filter!(XorFilter);

#[wasm_bindgen]
pub struct BinaryFuseFilter(crate::BinaryFuseFilter);

export_filter!(BinaryFuseFilter);

#[wasm_bindgen]
pub struct XorBuilder(PeelingBuilder);

export_builder!(XorBuilder, PeelingBuilder, build -> XorFilter);

#[wasm_bindgen]
pub struct BinaryFuseBuilder(PeelingBuilder);

export_builder!(BinaryFuseBuilder, PeelingBuilder, build -> BinaryFuseFilter);
