use fair_tally::judge::*;

#[test]
fn the_census_is_true() {
    assert_eq!(CENSUS, Cases::census());
}
