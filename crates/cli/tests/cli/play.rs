use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use crate::Sandbox;

#[test]
fn it_prints_an_address_that_serves_the_page() {
    let studio = Sandbox::new().serve("play warden --phase hunt --bot expert:parry");
    let host = studio.address.strip_prefix("http://").unwrap().trim_end_matches('/');
    let (mut stream, mut page) = (TcpStream::connect(host).unwrap(), String::new());
    write!(stream, "GET / HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
    stream.read_to_string(&mut page).unwrap();
    assert!(host.starts_with("127.0.0.1:") && page.contains("<title>Bossforge</title>"), "{page}");
}

#[test]
fn what_it_cannot_play_is_an_error_before_anything_is_served() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let busy = format!("--port {}", taken.local_addr().unwrap().port());
    let sandbox = Sandbox::new();
    sandbox.write("bare.toml", "format = 1\nrules = 'turn'\nenemy.rat = { hp = 1, attack = 1 }");
    sandbox.write("broken.toml", "format = 1\nrules = 'turn'\nenemy.rat = { hpp = 1, attack = 1 }");
    for (flags, reason) in [
        (busy.as_str(), "is in use"),
        ("ork", "`orc`"),
        ("orc --phase nap", "`nap`"),
        ("orc --bot dummy:5", "no bot"),
        ("orc --build light", "--build"),
        ("--difficulty hard", "<ID>"),
        ("--pack bare.toml", "no blocks"),
        ("--pack broken.toml", "broken.toml:3"),
    ] {
        let ran = sandbox.run(&format!("play --no-open --saves .saves {flags}"));
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(reason),
            "{flags}: {}",
            ran.err
        );
    }
}
