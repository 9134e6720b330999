//! Decides what the page may give away. The spoiler is the rule for who wins: count each mark as
//! 4½, and compare the halves. The solutions, the proof and the later hints all contain that rule,
//! so they are hidden along with it.

use fair_tally_practice::explain::Rule;
use fair_tally_reading::link::{Key, Options};

/// What the `rule` and `hide-solutions` options say about spoilers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spoilers {
    /// The value of the `rule` option: `Known` for "shown" and `Secret` for "hidden". If this is
    /// `None`, the rule is shown only once the learner has found it or asked for it.
    fixed_rule: Option<Rule>,
    hide_solutions: bool,
}

impl Spoilers {
    pub fn from_options(options: &Options) -> Spoilers {
        let rule = options.get(Key::Rule).unwrap_or_default().trim().to_ascii_lowercase();
        let fixed_rule = match rule.as_str() {
            "shown" => Some(Rule::Known),
            "hidden" => Some(Rule::Secret),
            _ => None,
        };
        Spoilers { fixed_rule, hide_solutions: options.is_on(Key::HideSolutions) }
    }

    /// Whether the `rule` or `hide-solutions` option hides the rule for who wins, even from a
    /// learner who has already found that rule.
    pub fn hides_the_rule(self) -> bool {
        self.hide_solutions || self.fixed_rule == Some(Rule::Secret)
    }

    /// Whether the proof may be shown. Only `hide-solutions` forbids it. `rule="hidden"` removes
    /// the buttons that lead to the proof, but a link or an embedding page can still open the proof
    /// with the `proof` option.
    pub fn allows_the_proof(self) -> bool {
        !self.hide_solutions
    }

    /// Whether this element may write "the learner knows the rule" to the saved progress. It may
    /// not if the `rule` option forces the rule to be shown or hidden.
    pub fn records_the_rule(self) -> bool {
        self.fixed_rule.is_none()
    }

    /// Says whether explanations may mention the rule for who wins. `learned` says whether the
    /// learner knows the rule, according to their saved progress. The options can override that.
    pub fn rule(self, learned: Rule) -> Rule {
        if self.hides_the_rule() { Rule::Secret } else { self.fixed_rule.unwrap_or(learned) }
    }
}
