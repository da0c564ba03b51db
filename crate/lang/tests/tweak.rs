use eclplay_games::Difficulty::{Easy, Hard, Lunatic};
use eclplay_games::Game;
use eclplay_lang::compile_text;
use eclplay_lang::tweak::{Literal, Replacement, Stride};

/// Changes the number at the `|`, and puts the `|` where the cursor goes.
fn changed(marked: &str, change: impl Fn(&Literal) -> Option<Replacement>) -> Option<String> {
    let mut text = marked.replace('|', "");
    let Replacement { bytes, text: mut new, cursor } = change(&Literal::at(&text, marked.find('|').unwrap())?)?;
    new.insert(cursor, '|');
    text.replace_range(bytes, &new);
    Some(text)
}

#[test]
fn a_step_keeps_the_notation() {
    let cases = [
        ("f(|9)", 1, "f(10|)"),
        ("f(1|)", -3, "f(-2|)"),
        ("f(|-2)", 5, "f(3|)"),
        ("a - |2", 1, "a - 3|"),
        ("a-|2", -3, "a- -1|"),
        ("f(0x0|f)", 1, "f(0x10|)"),
        ("f(0b01|1)", 1, "f(0b100|)"),
        ("+3|0: f();", 2, "+32|: f();"),
        ("f(3.|8f)", 3, "f(4.1f|)"),
        ("f(20|0.0f)", -1, "f(199.0f|)"),
        ("f(0.|02f)", -1, "f(0.019f|)"),
        ("f(-0.0|32)", 40, "f(0.008|)"),
        ("f(0.|0f)", -1, "f(-0.1f|)"),
        ("f(1.570|7964f)", 1, "f(1.6707964f|)"),
        ("f(2|f)", 1, "f(2.1f|)"),
        ("/* 弾 */ f(4294967295|)", 1, "/* 弾 */ f(4294967295|)"),
    ];
    for (before, steps, after) in cases {
        assert_eq!(changed(before, |number| number.stepped(steps, Stride::Fine)).as_deref(), Some(after));
    }
}

#[test]
fn repeated_steps_get_past_zero() {
    let step = |text: &String| changed(text, |number| number.stepped(-1, Stride::Written));
    let texts: Vec<_> = std::iter::successors(Some("0.02f|".into()), step).take(4).collect();
    assert_eq!(texts, ["0.02f|", "0.01f|", "0.00f|", "-0.01f|"]);
}

#[test]
fn only_numbers_step() {
    for text in ["ins_6|00()", "I|0", "// 1|2", "\"1|2\"", "tr|ue", "!0|1 f();", "99999999999|"] {
        assert_eq!(changed(text, |number| number.stepped(1, Stride::Fine)), None, "{text}");
    }
}

#[test]
fn a_number_splits_by_difficulty_wherever_that_compiles() {
    let cases = [
        ("etCount(0, 1|2, 1);", Some("etCount(0, 12:12:12|:12, 1);")),
        ("I0 = I1 * |-2;", Some("I0 = I1 * (-2:-2:-2|:-2);")),
        ("F0 = rad(9|0);", Some("F0 = rad(90):rad(90):rad(90|):rad(90);")),
        ("wait(|3);", Some("wait(3:3:3|:3);")),
        ("I0 = 1:|2:3:4;", None),
        ("I0 = [-99|85];", None),
        ("+|5: wait(1);", None),
        ("a: goto a @ |0;", None),
    ];
    for (before, after) in cases {
        assert_eq!(changed(before, |number| number.split(Game::standard(), Hard)).as_deref(), after);
        let source = format!("void main() {{ {} }}", after.unwrap_or(before).replace('|', ""));
        assert_eq!(compile_text(Game::standard(), &source, &[]).diagnostics, [], "{source}");
    }
}

#[test]
fn a_register_game_has_the_statement_written_twice() {
    let cases = [
        ("I0 = I1 + |6;", Some("!ENH: I0 = I1 + 6;\n  !L: I0 = I1 + 6|;")),
        ("+5: !E: nop(); ins_47(|2f);", Some("+5: !E: nop(); !ENH: ins_47(2f);\n  !L: ins_47(2f|);")),
        ("!H: I0 = |6;", None),
        ("!HL nop(); I0 = |6;", None),
        ("if (I0 < |6) nop();", None),
        ("+|5: nop();", None),
    ];
    let (game, in_sub) = (Game::find("th06").unwrap(), |body| format!("sub A() {{\n  {body} }}"));
    for (before, after) in cases {
        assert_eq!(changed(&in_sub(before), |number| number.split(game, Lunatic)), after.map(in_sub));
        let source = in_sub(after.unwrap_or(before)).replace('|', "");
        assert_eq!(compile_text(game, &source, &[]).diagnostics, [], "{source}");
    }
}

#[test]
fn a_number_knows_its_difficulty() {
    let case = |marked: &str| Literal::at(&marked.replace('|', ""), marked.find('|').unwrap()).unwrap().difficulty();
    let texts = [
        "a = |7:9:10:12;",
        "a = 7:-9:1|0:12;",
        "f(rad(1):rad(2):rad(3):rad(|4));",
        "a = b ? 1 : |2;",
        "f(|1);",
        "!H: f(|1);",
    ];
    assert_eq!(texts.map(case), [Some(Easy), Some(Hard), Some(Lunatic), None, None, Some(Hard)]);
}

#[test]
fn nothing_splits_in_a_game_that_ignores_difficulty_labels() {
    let split = |id| changed("sub A() { I0 = |6; }", |number| number.split(Game::find(id).unwrap(), Lunatic));
    assert_eq!(["th09", "th095"].map(|id| split(id).is_some()), [true, false]);
}
