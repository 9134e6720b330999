//! Versions 1 to 3 of the save format didn't store rests, the periods in which no skill was due.
//! This module recovers them, so that a migration doesn't shorten the learner's streak.

use crate::schedule::{Intervals, Levels};
use crate::summary::Summary;
use crate::{Day, Record};

/// The intervals with which released pages told the owners of such records when to come back.
const OLD_INTERVALS: Intervals = [0, 1, 2, 3, 7, 14];

/// Fills in `record.rests` by replaying the record's own log.
pub fn recover_rests(record: &mut Record) {
    // The release that wrote version 3 replayed a log in order of logical time, and the next
    // release replayed it in order of date. The two orders differ after a wrong clock. Either
    // release may have shown the learner a streak, so we keep the rests of both orders.
    for facts in [record.log.in_logical_order(), record.log.in_replay_order(Day(u32::MAX))] {
        let mut summary = Summary { levels: Levels::new(OLD_INTERVALS), ..Summary::default() };
        for fact in facts {
            summary.add(&fact);
            record.rests.allow(fact.day, summary.levels.end_of_shortest_rest());
        }
    }
}
