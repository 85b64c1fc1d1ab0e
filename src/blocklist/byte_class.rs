//! Classes of the bytes in a URL. A lookup table is faster than comparisons, whose branches the CPU
//! would mispredict in text that mixes letters and digits.

/// A set of bytes, as its bit in the table.
#[derive(Clone, Copy)]
pub enum Class {
    /// Bytes that the canonical form leaves unchanged in a label of a host.
    Label = 1,
    /// Bytes that the canonical form does not escape.
    Unescaped = 2,
    /// Bytes that are not among Adblock's separators.
    Word = 4,
}

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = b'!';
    while byte <= b'~' {
        let is_label = matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
        let is_unescaped = !matches!(byte, b'#' | b'%');
        let is_word = is_label || matches!(byte, b'A'..=b'Z' | b'_' | b'.' | b'%');
        classes[byte as usize] = (is_label as u8 * Class::Label as u8)
            | (is_unescaped as u8 * Class::Unescaped as u8)
            | (is_word as u8 * Class::Word as u8);
        byte += 1;
    }
    classes
};

impl Class {
    #[inline(always)]
    pub fn has(self, byte: u8) -> bool {
        CLASSES[usize::from(byte)] & self as u8 != 0
    }
}
