use eclplay_format::text;

const SOURCE: &str = "// 表符\nspell(0, 1, 2, \"ソード\");\n";

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16 = |order: fn(u16) -> [u8; 2]| format!("\u{FEFF}{SOURCE}").encode_utf16().flat_map(order).collect();
    let saved: [Vec<u8>; 7] = [
        SOURCE.into(),
        format!("\u{FEFF}{SOURCE}").into(),
        SOURCE.replace('\n', "\r\n").into(),
        SOURCE.replace('\n', "\r").into(),
        text::encode(SOURCE),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for bytes in saved {
        assert_eq!(text::decode_text(&bytes), SOURCE, "{bytes:x?}");
    }
}

#[test]
fn stored_text_is_shift_jis_where_it_can_be() {
    assert_eq!(text::encode("表a"), b"\x95\x5ca");
    assert_eq!(text::decode(b"\x95\x5ca"), "表a");
    assert_eq!(text::encode_shift_jis("表é"), Err('é'));
    assert_eq!(text::display(&text::encode("表é")), "表é");
    assert_eq!(text::display(b"\x95\x5c"), "表");
}
