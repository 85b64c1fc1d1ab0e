//! The peeling family.

use maybeset::PeelingBuilder;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct XorFilter(maybeset::XorFilter);

export_filter!(XorFilter);

#[wasm_bindgen]
pub struct BinaryFuseFilter(maybeset::BinaryFuseFilter);

export_filter!(BinaryFuseFilter);

#[wasm_bindgen]
pub struct XorBuilder(PeelingBuilder);

export_builder!(XorBuilder, PeelingBuilder, build -> XorFilter);

#[wasm_bindgen]
pub struct BinaryFuseBuilder(PeelingBuilder);

export_builder!(BinaryFuseBuilder, PeelingBuilder, build -> BinaryFuseFilter);
