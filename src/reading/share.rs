//! The link and the two snippets that put what is on screen somewhere else.

use maud::Render;

use super::link::{Key, Options};

/// Where the snippets expect the built site, when we aren't served from anywhere.
const USUAL_FOLDER: &str = "fair-tally/";

pub struct Share {
    pub link: String,
    pub element: String,
    pub iframe: String,
}

impl Share {
    /// `site` is the address of our page, without a fragment.
    pub fn of(options: &Options, site: &str) -> Share {
        let fragment = options.to_link();
        let path = site.split('?').next().unwrap_or_default();
        let (folder, file) = path.rsplit_once('/').unwrap_or(("", path));
        // From disk, the folders' names are private, and of no use to anyone else.
        let (link, folder) = if path.starts_with("http") {
            (format!("{site}{fragment}"), format!("{folder}/"))
        } else {
            (format!("{file}{fragment}"), USUAL_FOLDER.to_owned())
        };
        let page = escaped(&format!("{folder}index.html{fragment}"));
        let mut attributes = String::new();
        for (key, value) in options.given() {
            attributes += &match value {
                "" => format!(" {}", key.into_str()),
                _ => format!(" {}=\"{}\"", key.into_str(), escaped(value)),
            };
        }
        let height = if options.is_on(Key::Compact) { "460" } else { "760" };
        Share {
            link,
            element: format!(
                "<script type=\"module\" src=\"{}fair-tally.js\"></script>\n<fair-tally{attributes}>\n  <a href=\"{page}\">Open the Sum Game in Fair Tally</a>\n</fair-tally>",
                escaped(&folder)
            ),
            iframe: format!(
                "<iframe src=\"{page}\" title=\"Fair Tally\" width=\"100%\" height=\"{height}\" style=\"border: 0\" allow=\"clipboard-write\"></iframe>"
            ),
        }
    }
}

fn escaped(text: &str) -> String {
    text.render().into_string()
}
