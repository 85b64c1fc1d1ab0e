//! What a Rust programmer expects of every type: `Extend`, `Debug`, and errors with typed values.

use std::fmt::Debug;

use maybeset::prelude::*;
use maybeset::*;

#[test]
fn extend_adds_what_insert_does() -> Result<()> {
    macro_rules! check {
        ($($empty:expr),+) => {$({
            let (mut extended, mut inserted) = ($empty?, $empty?);
            extended.extend(0..5000);
            inserted.insert_all(0..5000)?;
            assert!(extended.count() > 0 && extended.to_bytes()? == inserted.to_bytes()?);
        })+};
    }
    check!(ScalableBloomFilter::new(10, 0.01), StableBloomFilter::new(10, 0.01));
    check!(InverseBloomFilter::new(10), HyperLogLog::new(10), MinHash::new(16), TopK::new(3));
    check!(CountMinSketch::new(0.01, 0.01));

    let mut bitcoin = BitcoinBloomFilter::new(100, 0.001, 0, BitcoinUpdate::None)?;
    bitcoin.extend(["ada"]);
    assert!(bitcoin.contains("ada")?);
    Ok(())
}

#[test]
fn debug_leaves_out_the_keys() -> Result<()> {
    let (mut set, mut map) = (StaticBuilder::new(0.01)?, StaticMapBuilder::new(0.01)?);
    let (mut peeling, mut list) = (PeelingBuilder::new(0.01)?, UrlBlocklistBuilder::new(0.01)?);
    for host in (0..1000).map(|i| format!("host-{i}.example")) {
        set.insert(&host)?;
        map.insert(&host, 1)?;
        peeling.insert(&host)?;
        list.insert(UrlEntryKind::Plain, &host)?;
    }
    let loaded = AnyStructure::from_vec(set.build()?.to_bytes()?)?;
    for value in [&set as &dyn Debug, &map, &peeling, &list, &loaded, &SeenExchange::default()] {
        let text = format!("{value:?}");
        assert!(text.len() < 200 && !text.contains("host-"), "{text}");
    }
    Ok(())
}

#[test]
fn an_error_names_its_option_as_rust_does() {
    let header = Header::default;
    for (error, option, actual) in [
        (StaticBuilder::new(2.0).unwrap_err(), "rate", Value::Float(2.0)),
        (BlockedBloomFilter::new(9, 1e-8).unwrap_err(), "rate", Value::Float(1e-8)),
        (BloomFilter::new(u64::MAX, 0.1).unwrap_err(), "capacity", Value::Integer(u64::MAX)),
        (
            CuckooFilter::with_bucket_size(9, 0.1, 9, header()).unwrap_err(),
            "bucket_size",
            Value::Integer(9),
        ),
        (
            QuotientFilter::with_max_capacity(9, 0.1, Some(8), header()).unwrap_err(),
            "max_capacity",
            Value::Integer(8),
        ),
        (
            StaticMapBuilder::with_value_bits(0.1, Some(33), header()).unwrap_err(),
            "value_bits",
            Value::Integer(33),
        ),
    ] {
        assert_eq!((error.option(), error.actual()), (Some(option), Some(actual)));
        let message = error.to_string();
        assert!(message.starts_with(&format!("`{option}`")), "{message}");
        assert!(message.contains(&actual.to_string()), "{message}");
    }
}

#[test]
fn an_error_has_exact_values_of_their_own_types() -> Result<()> {
    let values = |error: Error| (error.expected().unwrap(), error.actual().unwrap());
    let seeded = |seed| BloomFilter::with_header(9, 0.1, Header::with_seed(seed));
    let error = seeded(u64::MAX)?.merge(&seeded(u64::MAX - 1)?).unwrap_err();
    assert_eq!(values(error), (Value::Integer(u64::MAX), Value::Integer(u64::MAX - 1)));

    let file = seeded(0)?.to_bytes()?;
    let error = XorFilter::from_bytes(&file).unwrap_err();
    assert_eq!(values(error), (Value::Kind(Kind::Xor), Value::Kind(Kind::Bloom)));
    let error = BloomFilter::from_bytes(&file[..30]).unwrap_err();
    assert_eq!(error.option(), None);
    assert_eq!(values(error), (Value::Bytes(file.len() as u64), Value::Bytes(30)));
    Ok(())
}
