//! What the language does beyond thecl, each shown by a plainer source that means the same.

mod common;

use common::*;
use eclplay_format::stack::Argument;
use eclplay_lang::{Eclmap, Span, compile_text};

#[track_caller]
fn same(first: &str, second: &str) {
    assert_eq!(script(first), script(second), "{first}");
}

#[track_caller]
fn same_body(first: &str, second: &str) {
    let in_sub = |body| format!("void main(int a, float x) {{ {body} }}");
    same(&in_sub(first), &in_sub(second));
}

#[test]
fn every_kind_of_name_works_without_a_map() {
    same_body("etNew(0); etSet(1); I0 = RAND;", "ins_600(0); ins_600(1); [-9985] = [-10000];");
}

#[test]
fn declarations_beat_maps_and_maps_beat_the_built_in_names() {
    let maps = [Eclmap::parse("!eclmap\n601 etNew\n23 pause\n!gvar_names\n-9985 RANK\n-9984 count").unwrap()];
    let source = "void main(int count) { etNew(RANK); pause(count); } void pause(int wait) { ins_23(wait); }";
    let expected = "void main(int a) { ins_601([-9985]); @pause(a); } void pause(int a) { ins_23(a); }";
    assert_eq!(script_of(compile_text(game(), source, &maps)), script(expected));
    same("global RANK = 3; void main() { wait(RANK); }", "void main() { wait(3); }");
}

#[test]
fn the_old_syntax_is_read() {
    same(
        "sub main(A B) { var C D; top: if $A-- goto top @ 0; unless ($B) == 1 goto top @ 0; while $C { } return(); }",
        "void main(var A, var B) { var C, D; top: if ($A--) goto top; unless ($B == 1) goto top; while ($C) { } return; }",
    );
}

#[test]
fn an_int_widens_where_a_float_is_wanted() {
    same_body("x = x * 2 + a; x += 1; x = sin(1);", "x = x * 2f + _f(a); x += 1f; x = sin(1f);");
    same_body("etSpeed(0, a, a + 1); etSpeed(0, I0, 1);", "etSpeed(0, _f(a), _f(a + 1)); etSpeed(0, %I0, 1f);");
    same_body("main(1, 2); main(a, a);", "main(1, 2f); main(a, _f(a));");
    same_body("x = rad(x);", "x = x / 180f * 3.1415927f;");
}

#[test]
fn code_that_thecl_gets_wrong_does_what_it_says() {
    same_body("wait(a--);", "a--; wait([-1]);");
    same_body("main(1, 2f) async a;", "ins_16(\"main\", a, _SS 1, _ff 2f);");
    same_body("main(a + 1, x) async a * 2;", "a + 1; a * 2; ins_16(\"main\", [-1], _SS [-2], _ff x);");
    same(
        "int f(int a); void main() { I0 = f(I1 + 1) + f(I2 + 2); }",
        "void main() { @f(I1 + 1); I3; @f(I2 + 2); I3; addi(); seti(I0); }",
    );
    same(
        "inline void f(int a) { if (a) { wait(1); return; } } void main() { f(I0); wait(2); }",
        "void main() { int a = I0; if (a) wait(1); wait(2); }",
    );
}

#[test]
fn dumps_keep_their_meaning() {
    same(
        "void main() { var A, B, C, D; ins_321(\"x\", 1069547520, $VZWCOW, 1, 2, 3); ins_321(\"x\", [-971242496], 0, 1, 2, 3); }",
        "void main() { var A, B, C, D; ins_321(\"x\", 1.5f, %D, 1, 2, 3); ins_321(\"x\", [-9985f], 0f, 1, 2, 3); }",
    );
    same("void main() { goto main_64 @ 0; return; }", "void main() { goto end; return; end: }");
    same("void main() { +9: +4294967292: wait(1); }", "void main() { 5: wait(1); }");
}

#[test]
fn escapes_keep_their_meaning() {
    let stored =
        |text: &str| match arguments(&script(&format!("void main() {{ ins_22(0, {text}); }}")), 22).remove(0).pop() {
            Some(Argument::Text { bytes, .. }) => bytes,
            other => panic!("{other:?}"),
        };
    assert_eq!(stored(r#""a\\b\"c\n\xff""#), b"a\\b\"c\n\xff");
    assert_eq!(stored(r#""ソ\n""#), b"\x83\x5c\n");
    assert_eq!(stored(r#""ソ\""#), b"\x83\x5c");
    assert_eq!(stored(r#"u8"ソ""#), "ソ".as_bytes());
}

#[test]
fn names_may_be_japanese_and_spaces_wide() {
    same(
        "void main() {\u{3000}int 数 = 1;\r\n\twait(数); } // no final newline",
        "void main() { int a = 1; wait(a); }",
    );
}

#[test]
fn includes_take_windows_paths() {
    let compilation =
        compile_files(&[("main", "#include \"lib\\new.h\" #include \"lib\\\\new.h\""), ("lib/new.h", "")]);
    assert_eq!(messages(&compilation), [""; 0]);
    assert_eq!(compilation.files.iter().map(|file| &file.path).collect::<Vec<_>>(), ["main", "lib/new.h"]);
}

#[test]
fn every_instruction_and_local_leads_back_to_its_text() {
    let compilation = compile_files(&[
        ("main", "#include \"lib\"\nvoid zed() { }\nvoid main(int n) { float x = 1f; wait(n + 1); fire(); }"),
        ("lib", "inline void fire() { etOn(0); }"),
    ]);
    let text = |span: Span| &compilation.files[span.file].text[span.range()];
    let main = &compilation.subs[0];
    let origins: Vec<_> = main.origins.iter().map(|origin| text(origin.span)).collect();
    assert_eq!(origins, ["void main(int n)", "1f", "x = 1f", "n", "1", "n + 1", "wait(n + 1)", "fire()", "}"]);
    assert_eq!(compilation.origin(0, 7).unwrap().inlined_from.map(text), Some("etOn(0)"));
    let locals = main.parameters.iter().chain(&main.locals).map(|local| (text(local.span), local.offset));
    assert_eq!(locals.collect::<Vec<_>>(), [("n", 0), ("x", 4)]);
}

#[test]
fn a_name_may_have_any_letter_that_japanese_is_typed_in() {
    let game = eclplay_games::Game::standard();
    let script = |name: &str| {
        eclplay_lang::compile_text(game, &format!("void main() {{ int {name} = 3; wait({name}); }}"), &[]).script
    };
    assert!(script("a").is_some());
    for name in ["妖々夢", "弾幕１", "ﾎﾞｽ", "Ａ弾", "〆"] {
        assert_eq!(script(name), script("a"), "{name}");
    }
    assert_eq!(script("１"), None);
}
