//! The form in which structures of different families are compared, position by position.

/// What an [`LshIndex`](crate::LshIndex) reads of a `&MinHash` or a `&BloomFilter`.
#[derive(Clone, Copy, Debug)]
pub struct Signature<'a> {
    pub(crate) shape: SignatureShape,
    pub(crate) bytes: &'a [u8],
}

/// What two signatures must share to be compared.
#[derive(Clone, Copy, Debug)]
pub struct SignatureShape {
    pub seed: u64,
    /// The number of positions: a MinHash's slots, or a Bloom filter's bits.
    pub len: u64,
    /// 0 for a MinHash.
    pub hashes: u8,
}
