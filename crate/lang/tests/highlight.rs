mod common;

use eclplay_lang::highlight;

#[test]
fn tokens_are_told_by_their_place() {
    let text = "#include \"a\" void wait() { top: +5: !HL etOn(!E); wait(); goto top; raw ins_1(1:2f); } // end";
    let found: Vec<_> = highlight(common::game(), text)
        .into_iter()
        .map(|token| format!("{:?} {}", token.kind, &text[token.bytes]))
        .collect();
    assert_eq!(
        found.join(", "),
        "Directive #include, String \"a\", Type void, Sub wait, Label top, TimeLabel +, TimeLabel 5, TimeLabel :, \
         DifficultyLabel !HL, Instruction etOn, Variable E, Sub wait, Keyword goto, Label top, Keyword raw, \
         Instruction ins_1, Number 1, Number 2f, Comment // end"
    );
}
