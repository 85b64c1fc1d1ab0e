//! Safe Browsing's canonical form, on cases of our own.
//!
//! Spellings that a WHATWG parser settles first, such as a hexadecimal address or a Unicode host,
//! are tested with that parser, in tests/node/url-blocklist.test.js.

use maybeset::{ErrorKind, UrlBlocklist, canonical_url};

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (url, expected) in cases {
        let canonical = String::from_utf8(canonical_url(url).unwrap()).unwrap();
        assert_eq!(canonical, *expected, "{url}");
    }
}

#[test]
fn drops_the_scheme_user_port_and_fragment() {
    check(&[
        ("a.example", "a.example/"),
        ("https://a.example/x", "a.example/x"),
        ("ftp://me:p@ss@a.example:21/x", "a.example/x"),
        ("a.example:8080?q", "a.example/?q"),
        ("a.example#one/two?three", "a.example/"),
        ("a.example/x?q#one#two", "a.example/x?q"),
        ("a.example/me@b.example", "a.example/me@b.example"),
        ("a.example/to/http://b.example/", "a.example/to/http:/b.example/"),
    ]);
}

#[test]
fn gives_a_host_one_spelling() {
    check(&[
        ("WWW.A.Example/Case", "www.a.example/Case"),
        ("..a...example../", "a.example/"),
        ("%41%2eexample/", "a.example/"),
        ("%2561.example/", "a.example/"),
        ("a%20b.example/", "a%20b.example/"),
        ("a_b.example/", "a_b.example/"),
    ]);
    for url in ["bücher.example/", "b%C3%BCcher.example/"] {
        assert_eq!(canonical_url(url).unwrap_err().kind(), ErrorKind::InvalidKey);
    }
}

#[test]
fn unwraps_an_ipv4_address_from_an_ipv6_one() {
    check(&[
        ("http://[::ffff:c000:201]:81/", "192.0.2.1/"),
        ("http://[::FFFF:CB00:710A]/", "203.0.113.10/"),
        ("http://[64:ff9b::c633:64ff]/", "198.51.100.255/"),
        ("http://[2001:DB8::c000:201]:81/", "[2001:db8::c000:201]/"),
        ("http://[::ffff:0:c000:201]/", "[::ffff:0:c000:201]/"),
        ("http://[::ffff:0:1]/", "0.0.0.1/"),
        ("http://[64:ff9b::]/", "[64:ff9b::]/"),
        ("http://[64:ff9b::1]/", "[64:ff9b::1]/"),
    ]);
}

#[test]
fn resolves_dots_and_slashes_in_the_path_alone() {
    check(&[
        ("a.example///x////y//", "a.example/x/y/"),
        ("a.example/x/./y/../z", "a.example/x/z"),
        ("a.example/x/y/..", "a.example/x/"),
        ("a.example/x/.", "a.example/x/"),
        ("a.example/../../x", "a.example/x"),
        ("a.example/.x/..y/.../z.", "a.example/.x/..y/.../z."),
        ("a.example/x/%2e%2E%2fy", "a.example/y"),
        ("a.example/x?to=//y/../z?", "a.example/x?to=//y/../z?"),
        ("a.example/x?", "a.example/x?"),
    ]);
}

#[test]
fn undoes_every_layer_of_escapes_and_then_escapes_once() {
    check(&[
        ("a.example/%78%2578%252578", "a.example/xxx"),
        ("a.example/%%37%38", "a.example/x"),
        ("a.example/%7%38", "a.example/x"),
        ("a.example/100%", "a.example/100%25"),
        ("a.example/%zz%4", "a.example/%25zz%254"),
        ("a.example/%252525", "a.example/%25"),
        ("a.example/x%23y#z", "a.example/x%23y"),
        ("a.example/%00%0a%20%21%7e%7f%ff", "a.example/%00%0A%20!~%7F%FF"),
        ("a.example/é è", "a.example/%C3%A9%20%C3%A8"),
        ("a.example/x%3fy", "a.example/x?y"),
        ("a.example/x?%2571=%20%26", "a.example/x?q=%20&"),
    ]);
}

#[test]
fn a_url_is_looked_up_under_its_parent_hosts_and_directories() {
    let is_listed_by = |entry| {
        let list = UrlBlocklist::build([entry], 1e-9).unwrap();
        list.contains("https://c.b.a.example/x/y/z.html?q=1").unwrap()
    };
    for host in ["a.example", "b.a.example", "c.b.a.example"] {
        for path in ["/", "/x/", "/x/y/", "/x/y/z.html", "/x/y/z.html?q=1"] {
            assert!(is_listed_by(format!("{host}{path}")), "{host}{path}");
        }
        for path in ["/x", "/y/", "/x/y/z", "/x/y/z.html?q", "/X/"] {
            assert!(!is_listed_by(format!("{host}{path}")), "{host}{path}");
        }
    }
    assert!(!is_listed_by("d.c.b.a.example".into()) && !is_listed_by("b.example".into()));
}
