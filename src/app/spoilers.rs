//! Decides what the page may give away. The rule is the spoiler: the solutions, the proof and the
//! later hints are hidden because each of them contains it.

use crate::practice::explain::Rule;
use crate::reading::link::{Key, Options};

/// What the `rule` and `hide-solutions` options say about spoilers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spoilers {
    /// The value of the `rule` option, which overrides what the learner knows.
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

    /// Whether the rule stays secret even from a learner who knows it.
    pub fn hides_the_rule(self) -> bool {
        self.hide_solutions || self.fixed_rule == Some(Rule::Secret)
    }

    /// Whether the proof may be on screen. With `rule="hidden"` no button leads to the proof, but
    /// an author can still ask for it with the `proof` option.
    pub fn allows_the_proof(self) -> bool {
        !self.hide_solutions
    }

    /// Whether this element may record that the learner knows the rule.
    pub fn records_the_rule(self) -> bool {
        self.fixed_rule.is_none()
    }

    /// Whether explanations use the rule. `learned` is what the learner's progress says.
    pub fn rule(self, learned: Rule) -> Rule {
        if self.hides_the_rule() { Rule::Secret } else { self.fixed_rule.unwrap_or(learned) }
    }
}
