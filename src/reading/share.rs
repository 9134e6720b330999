//! The link and the two snippets that put what is on screen somewhere else.

use crate::reading::link::Options;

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
        let path = site.split('?').next().filter(|path| path.starts_with("http"));
        let folder = path.and_then(|path| Some(&path[..=path.rfind('/')?])).unwrap_or(USUAL_FOLDER);
        let mut element = format!(
            "<script type=\"module\" src=\"{}fair-tally.js\"></script>\n<fair-tally",
            escaped(folder)
        );
        for (key, value) in options.given() {
            element += &match value {
                "" => format!(" {}", key.name()),
                _ => format!(" {}=\"{}\"", key.name(), escaped(value)),
            };
        }
        let source = escaped(&format!("{folder}index.html{fragment}"));
        Share {
            link: format!("{site}{fragment}"),
            element: element + "></fair-tally>",
            iframe: format!(
                "<iframe src=\"{source}\" title=\"Fair Tally\" width=\"100%\" height=\"760\" allow=\"clipboard-write\"></iframe>"
            ),
        }
    }
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped += "&amp;",
            '"' => escaped += "&quot;",
            '<' => escaped += "&lt;",
            _ => escaped.push(character),
        }
    }
    escaped
}
