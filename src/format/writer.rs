/// Writes little-endian fields in order.
///
/// A structure is written twice, first to nowhere, only to count. So its length has one definition,
/// and its file is one allocation, which is the only step that can fail.
#[derive(Debug)]
pub struct Writer<'a> {
    /// The part of the file that is kept, from `start` on. The rest is only counted.
    part: &'a mut [u8],
    start: usize,
    position: usize,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(part: &'a mut [u8], start: usize) -> Self {
        Self { part, start, position: 0 }
    }

    pub(crate) fn position(&self) -> usize {
        self.position
    }

    /// Writes `bytes` as they are.
    #[inline(never)]
    pub fn bytes(&mut self, bytes: &[u8]) {
        if let Some(rest) = bytes.get(self.start.saturating_sub(self.position)..)
            && let Some(place) = self.part.get_mut(self.position.saturating_sub(self.start)..)
        {
            let len = rest.len().min(place.len());
            place[..len].copy_from_slice(&rest[..len]);
        }
        self.position += bytes.len();
    }

    /// Writes one byte.
    pub fn u8(&mut self, value: u8) {
        self.bytes(&value.to_le_bytes());
    }

    /// Writes two bytes.
    pub fn u16(&mut self, value: u16) {
        self.bytes(&value.to_le_bytes());
    }

    /// Writes four bytes.
    pub fn u32(&mut self, value: u32) {
        self.bytes(&value.to_le_bytes());
    }

    /// Writes eight bytes.
    pub fn u64(&mut self, value: u64) {
        self.bytes(&value.to_le_bytes());
    }

    /// Writes a probability, as an IEEE double.
    pub fn rate(&mut self, rate: f64) {
        self.u64(rate.to_bits());
    }
}
