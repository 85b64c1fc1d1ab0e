//! What `std` would supply, at a fraction of its size.
//!
//! Both allocators join free blocks, even across separate growths of memory. One that does not (rlsf)
//! can never reuse a freed filter for a slightly larger one.

#[cfg(not(feature = "small"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A plain free list is enough for a module that makes few allocations, and is less to fetch.
#[cfg(all(feature = "small", not(target_feature = "atomics")))]
#[expect(unsafe_code, reason = "an allocator must be Sync")]
#[global_allocator]
static ALLOCATOR: lol_alloc::AssumeSingleThreaded<lol_alloc::FreeListAllocator> =
    // SAFETY: without the atomics feature, a WebAssembly instance has one thread.
    unsafe { lol_alloc::AssumeSingleThreaded::new(lol_alloc::FreeListAllocator::new()) };

/// Ignores the message, so that the optimiser can drop all code that formats one.
#[cfg(not(feature = "std"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
