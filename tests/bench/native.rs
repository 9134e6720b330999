//! Benchmarks `sum_game` against a plain byte loop, and prints the nanoseconds as lines of JSON.

use std::hint::black_box;
use std::time::Instant;

use fair_tally::sum_game;
use fair_tally_practice::rng::Rng;

fn plain_loop(num: &str) -> Option<bool> {
    let mut lean = 0_i64;
    for (index, byte) in num.bytes().enumerate() {
        let worth = match byte {
            b'?' => 9,
            b'0'..=b'9' => 2 * i64::from(byte - b'0'),
            _ => return None,
        };
        lean += if index < num.len() / 2 { worth } else { -worth };
    }
    Some(lean != 0)
}

fn median_nanoseconds(work: impl Fn() -> Option<bool>) -> u128 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_nanos()
    };
    let mut times: Vec<u128> = (0..201).map(time).collect();
    times.sort_unstable();
    times[times.len() / 2]
}

fn main() {
    let mut rng = Rng::new(1);
    for length in [100_000, 1_000_000] {
        let num: String = (0..length).map(|_| char::from(rng.pick(b"0123456789?"))).collect();
        assert_eq!(sum_game(&num).ok(), plain_loop(&num));
        let plain = median_nanoseconds(|| plain_loop(black_box(&num)));
        let ours = median_nanoseconds(|| sum_game(black_box(&num)).ok());
        println!(r#"{{"length":{length},"plain":{plain},"ours":{ours}}}"#);
    }
}
