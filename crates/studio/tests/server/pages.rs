use serde_json::json;
use tungstenite::Message;
use tungstenite::protocol::frame::coding::CloseCode;

use crate::{PACK, Served};

#[test]
fn a_dropped_connection_loses_no_fight() {
    let served = Served::with(&[("bossforge.toml", PACK)]);
    served.tab().pass();
    assert_eq!(served.tab().player_hp(), 96);
}

#[test]
fn a_second_tab_takes_the_fight_and_the_first_can_take_it_back() {
    let served = Served::with(&[("bossforge.toml", PACK)]);
    let (mut first, mut second) = (served.tab(), served.tab());
    first.wait_until("/displaced/type", "displaced");
    first.pass();
    second.pass();
    assert_eq!(second.player_hp(), 96);

    first.ask(&json!({ "type": "hello" }));
    assert_eq!(first.player_hp(), 96);
    second.wait_until("/displaced/type", "displaced");
}

#[test]
fn a_bad_message_is_refused_and_the_connection_goes_on() {
    let served = Served::with(&[("bossforge.toml", PACK)]);
    let mut tab = served.tab();
    for (message, reason) in [
        (Message::text("{"), "could not read"),
        (Message::binary(vec![0; 8]), "not text"),
        (Message::text(" ".repeat(20_000)), "longer than 16384 bytes"),
    ] {
        tab.send(message);
        assert!(
            tab.has["refused"]["text"].as_str().unwrap().contains(reason),
            "{}",
            tab.has["refused"]
        );
    }
    tab.pass();
    assert_eq!(tab.player_hp(), 96);
}

#[test]
fn a_huge_message_ends_the_connection_with_a_reason_before_it_is_read() {
    let served = Served::with(&[("bossforge.toml", PACK)]);
    let mut tab = served.tab();
    tab.pass();
    // The header of a masked text frame of a gigabyte.
    let header = [&[0x81, 0xff][..], &(1u64 << 30).to_be_bytes(), &[0; 4]].concat();
    std::io::Write::write_all(tab.socket.get_mut(), &header).unwrap();
    while let Ok(message) = tab.socket.read() {
        if let Message::Close(Some(frame)) = message {
            assert_eq!(frame.code, CloseCode::Size);
            return assert_eq!(served.tab().player_hp(), 96);
        }
    }
    panic!("it gave no reason");
}
