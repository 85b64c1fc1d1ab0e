//! The union of two sorted sequences.

/// Joins two sequences that ascend by key. A key that is in both gets the higher of its values.
#[inline(always)]
pub fn join<L: Iterator, R: Iterator>(mut left: L, mut right: R) -> Join<L, R> {
    Join { next_left: left.next(), next_right: right.next(), left, right }
}

pub struct Join<L: Iterator, R: Iterator> {
    left: L,
    right: R,
    next_left: Option<L::Item>,
    next_right: Option<R::Item>,
}

impl<K, V, L, R> Iterator for Join<L, R>
where
    K: Ord + Copy,
    V: Ord + Copy,
    L: Iterator<Item = (K, V)>,
    R: Iterator<Item = (K, V)>,
{
    type Item = (K, V);

    #[inline(always)]
    fn next(&mut self) -> Option<(K, V)> {
        let (item, takes_left, takes_right) = match (self.next_left, self.next_right) {
            (Some(left), Some(right)) if left.0 == right.0 => (left.max(right), true, true),
            (Some(left), Some(right)) if left.0 < right.0 => (left, true, false),
            (Some(left), None) => (left, true, false),
            (_, right) => (right?, false, true),
        };
        if takes_left {
            self.next_left = self.left.next();
        }
        if takes_right {
            self.next_right = self.right.next();
        }
        Some(item)
    }
}
