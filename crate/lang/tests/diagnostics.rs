mod common;

use common::*;
use eclplay_lang::compile_text;

#[track_caller]
fn check(source: &str, expected: &[&str]) {
    let compilation = compile_text(game(), source, &[]);
    assert_eq!(messages(&compilation), expected);
    assert_eq!(compilation.script.is_none(), expected.iter().any(|message| message.starts_with("Error")));
}

#[test]
fn several_mistakes_are_reported_once_each() {
    let source = "
        void main() {
            int count = 1 +;
            etOn(0)
            wait(cuont);
            if (count == ) { etOn(0, 1); }
            count++;
        void next() { goto dnoe; done: wait(1.5f); }
    ";
    check(
        source,
        &[
            "Error [{] this `{` is never closed",
            "Error [;] expected a value, found `;`",
            "Error [)] expected `;` after this",
            "Error [cuont] there is no variable `cuont` (did you mean `count`?)",
            "Error [)] expected a value, found `)`",
            "Error [etOn(0, 1)] `etOn` takes 1 argument, not 2 (write `etOn(et)`)",
            "Error [++] expected `;`, found `++` (ECL has no `++`; write `+= 1`)",
            "Error [dnoe] this sub has no label `dnoe` (did you mean `done`?)",
            "Error [1.5f] `frames` must be an int, but this is a float (`_S(...)` converts it, dropping the fraction)",
        ],
    );
}

#[test]
fn the_name_that_was_meant_is_suggested() {
    check(
        "void main() { etNwe(0); }",
        &[
            "Error [etNwe] there is no instruction `etNwe` (did you mean `etNew`? To call a sub of another file, write `@etNwe(...)`)",
        ],
    );
    check(
        "void Spiral() { Spirla(); }",
        &["Warning [Spirla] `Spirla` is not an instruction or a sub of this file (did you mean `Spiral`?)"],
    );
    check(
        "void main() { F0 = player_x; }",
        &["Error [player_x] there is no variable `player_x` (did you mean `PLAYER_X`?)"],
    );
    check("void main() { flaot x; }", &["Error [flaot] `flaot` is not a type or a keyword (did you mean `float`?)"]);
    check(
        "void main() { whlie (1) { } }",
        &["Error [whlie] `whlie` is not a type or a keyword (did you mean `while`?)"],
    );
    check("#inclde \"a\"", &["Error [#inclde] there is no directive `#inclde` (did you mean `#include`?)"]);
}

#[test]
fn a_sub_of_another_file_can_be_called() {
    check("void main() { @BossItem(); @etNwe(); }", &[]);
    check("void BossItem(); void main() { BossItem(); }", &[]);
    check("#nowarn \"true\" void main() { BossItem(); }", &[]);
}

#[test]
fn traps_that_thecl_compiles_silently_are_warnings() {
    check(
        "void main() { if (I0) { delete(); } }",
        &["Warning [}] the script can run past the end of this sub (add `return;` before this brace)"],
    );
    check("void main() { if (I0) { delete(); } else { return; } }", &[]);
    check(
        "void main() { 60: nop(); 30: nop(); }",
        &["Warning [30:] time goes back from 60 to 30 (`+30:` means 30 frames later)"],
    );
    check("void main() { validRad(1f); }", &["Warning [1f] `angle` receives a result, so it should be a variable"]);
}

#[test]
fn what_has_no_meaning_is_an_error() {
    let body = |body: &str, expected| check(&format!("void main() {{ {body} }}"), &[expected]);
    body("I0 = 1 / (2 - 2);", "Error [1 / (2 - 2)] this divides by zero");
    body("I0 = 4294967296;", "Error [4294967296] this number does not fit in 32 bits");
    body("3 = I0;", "Error [3] only a variable can be changed");
    body("break;", "Error [break] `break` belongs inside a loop or a `switch`");
    body("int a; float a;", "Error [a] there is already a local called `a`");
    body("{ int a; } a = 1;", "Error [a] there is no variable `a`");
    body("var a; a = 1;", "Error [a] `a` has no type of its own (write `$a` for an int or `%a` for a float)");
    body("int a; validRad(a);", "Error [a] `angle` must be a float variable");
    body("!E4 nop();", "Error [E4] `4` is not among this game's difficulties, ENHLXO67");
    body("wait(\"a\");", "Error [\"a\"] `frames` must be a number");
    body("ins_22(0, \"a\\q\");", "Error [\"a\\q\"] `\\q` is not an escape (write `\\\\` for a backslash)");
    check("void a() { } void a() { }", &["Error [a] there is already a sub called `a`"]);
    check("global A = I0 + 1;", &["Error [I0 + 1] a global must be a constant or a game variable"]);
}

#[test]
fn a_file_of_the_wrong_kind_is_named_as_such() {
    check("SCPT\u{1}\0", &["Error [] this is a compiled script, not source"]);
    check("v\0o\0i\0d\0", &["Error [] this file holds zero bytes: it is binary, or UTF-16 without a byte order mark"]);
    check("!eclmap\n", &["Error [] this is an eclmap, not source; load it with `#eclmap`"]);
    assert_eq!(messages(&compile_files(&[("a", "#include \"b\"")])), ["Error [\"b\"] cannot open b: no such file"]);
}
