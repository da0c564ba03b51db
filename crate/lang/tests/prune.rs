use eclplay_lang::prune;

#[test]
fn what_a_sub_needs_is_followed_through_files_and_circles() {
    let header = "global A = 1;\nglobal B = A;\nglobal UNUSED = B;\n";
    let main = "#include \"h\"\nvoid other() { @f(); }\nvoid f() { wait(B); @main(); }\nvoid main() { @f(); }\n";
    let kept = [main.replace("void other() { @f(); }\n", ""), header.replace("global UNUSED = B;\n", "")];
    assert_eq!(prune(&[main, header], ["main"], true), kept.map(Some));
}
