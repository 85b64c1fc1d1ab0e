//! `maybeset._native`: translates between Python and the core. The public classes are in
//! python/maybeset, which checks the types of options before they come here.

mod answers;
mod batch;
mod column;
mod error;
mod key;
mod make;
mod seen;
mod shards;
mod shared;
mod structure;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        column::Column,
        make::{
            blocked_bloom, bloom, bloom_of_shape, create_patch, cuckoo, exact_set, static_filter,
            static_map,
        },
        seen::{add_at, configure, erase, prune, respond, seen_set, set_time},
        shards::{Manifest, Splitter, solve_shard},
        structure::{Queryable, Structure},
    };

    #[pymodule_export]
    const MAX_FILE_BYTES: u64 = maybeset::MAX_FILE_BYTES;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
