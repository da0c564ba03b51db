use eclplay_format::wording::closest;

#[test]
fn a_slip_finds_its_name_and_a_stranger_none() {
    let names = ["etOn", "etNew", "wait"];
    assert_eq!(["ETNEW", "wiat", "delete"].map(|typed| closest(typed, names)), [Some("etNew"), Some("wait"), None]);
}

#[test]
fn few_of_very_many_names_are_compared() {
    let mut names = std::iter::repeat_n("label1", 1_000_000);
    assert_eq!(closest("label2", names.by_ref()), Some("label1"));
    assert!(names.len() > 990_000);
}
