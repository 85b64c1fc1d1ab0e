//! The kinds of entry, and which of them cancel which.

use strum_macros::FromRepr;

/// What an entry covers, and whether it lists or unlists that. A host includes its subdomains.
// Files store the numbers that follow from this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, FromRepr)]
#[non_exhaustive]
#[repr(u8)]
pub enum UrlEntryKind {
    /// A host, a directory that ends in `/`, or a page. Letter case in its path counts.
    Plain,
    /// Adblock's `||host/path^`, in any letter case, unless an exception of its list covers the URL.
    Rule,
    /// A rule with `$important`, which only an important exception cancels.
    ImportantRule,
    /// Adblock's `@@||host/path^`.
    Exception,
    /// Adblock's `@@||host/path`, which covers every path that starts so.
    PrefixException,
    /// Adblock's `||host/path`, which covers every path that starts so.
    PrefixRule,
    /// The same with `$important`.
    ImportantPrefixRule,
    /// One page, with any further query, even if its path ends in `/`.
    Page,
    /// A host that its own list does not block, even if that list has a plain entry for the host or
    /// for a parent domain.
    Exemption,
    /// Covers the same URLs as a plain entry. They are never flagged, whatever any list says.
    Allow,
    /// An Adblock pattern with its conditions, such as `||gift-*.example^ =~gift-shop.example`.
    /// docs/formats/blocklist.md has the syntax.
    PatternRule,
    /// A pattern with `$important`.
    ImportantPatternRule,
    /// A pattern with `@@`.
    PatternException,
    /// A pattern with `@@` and `$important`.
    ImportantPatternException,
    /// Addresses, as `192.0.2.0/24` or `[2001:db8::]/32`.
    Range,
}

use UrlEntryKind::*;

impl UrlEntryKind {
    /// Whether it lists URLs, as opposed to unlisting them.
    pub(super) fn blocks(self) -> bool {
        !self.is_exception() && !matches!(self, Exemption | Allow)
    }

    pub(super) fn is_exception(self) -> bool {
        matches!(self, Exception | PrefixException | PatternException | ImportantPatternException)
    }

    /// Whether it is Adblock's, and so ignores letter case.
    pub(super) fn is_adblock(self) -> bool {
        !matches!(self, Plain | Page | Exemption | Allow | Range)
    }

    pub(super) fn is_important(self) -> bool {
        matches!(
            self,
            ImportantRule | ImportantPrefixRule | ImportantPatternRule | ImportantPatternException
        )
    }

    pub(super) fn is_prefix(self) -> bool {
        matches!(self, PrefixException | PrefixRule | ImportantPrefixRule)
    }

    pub(super) fn is_pattern(self) -> bool {
        (PatternRule..=ImportantPatternException).contains(&self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_has_its_own_number() {
        assert!((0..=u8::MAX).filter_map(UrlEntryKind::from_repr).map(|kind| kind as u8).eq(0..15));
    }
}
