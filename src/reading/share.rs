//! Builds three ways to share Fair Tally with given options: a link, an HTML snippet for the
//! `<fair-tally>` element, and an HTML snippet for an iframe.

use std::net::Ipv4Addr;

use maud::Render;

use super::link::{Key, Options, View};

/// The folder that the HTML embed snippets point to when this page was opened from disk, and so has
/// no public URL. The user is expected to copy the site into this folder. The path starts at the
/// site's root, so that it works from a page at any depth.
const DEFAULT_FOLDER: &str = "/fair-tally/";

/// Where a copy of the page is, which decides who can open a link to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Web,
    /// The page is on a server that only this computer can reach, such as that of `npm start`.
    Loopback,
    Disk,
}

impl Location {
    /// `site` is a URL as the browser writes it, so its scheme and host are in lower case.
    pub fn of(site: &str) -> Location {
        let Some(("http" | "https", rest)) = site.split_once("://") else { return Location::Disk };
        let host = rest.split(['/', ':']).next().unwrap_or_default();
        let is_loopback = host.rsplit('.').next() == Some("localhost")
            || host.parse().is_ok_and(|ip: Ipv4Addr| ip.is_loopback() || ip.is_unspecified())
            || rest.starts_with("[::1]")
            || rest.starts_with("[::]");
        if is_loopback { Location::Loopback } else { Location::Web }
    }
}

pub struct Share {
    pub link: String,
    pub element: String,
    pub iframe: String,
}

impl Share {
    /// `site` is the URL of Fair Tally's page, without the `#` fragment.
    pub fn of(options: &Options, site: &str) -> Share {
        let fragment = options.to_link();
        // Drop the query string, which may hold a token or tracking parameters.
        let path = site.split('?').next().unwrap_or_default();
        let (folder, file) = path.rsplit_once('/').unwrap_or(("", path));
        // For a `file:` URL, the link keeps only the file name. The full URL would reveal the names
        // of the user's folders, and wouldn't work for anyone else.
        let (link, folder) = match Location::of(path) {
            Location::Disk => (format!("{file}{fragment}"), DEFAULT_FOLDER.to_owned()),
            _ => (format!("{path}{fragment}"), format!("{folder}/")),
        };
        Share { link, element: element(options, &folder), iframe: iframe(options, &folder) }
    }
}

fn element(options: &Options, folder: &str) -> String {
    let script = escaped(&format!("{folder}fair-tally.js"));
    let page = page_address(options, folder);
    let mut attributes = String::new();
    for (key, value) in options.given() {
        attributes += &match value {
            "" => format!(" {}", key.into_str()),
            _ => format!(" {}=\"{}\"", key.into_str(), escaped(value)),
        };
    }
    format!(
        "<script type=\"module\" src=\"{script}\"></script>\n\
         <fair-tally{attributes}>\n  \
         <a href=\"{page}\">Open the Sum Game in Fair Tally</a>\n\
         </fair-tally>"
    )
}

fn iframe(options: &Options, folder: &str) -> String {
    // Force the light theme, unless the options ask for dark. An iframe can't see the colours of
    // the page that embeds it. With no `theme` option, it would follow the reader's system theme,
    // and could be dark in the middle of a white article.
    let mut options = options.clone();
    if options.theme() != Some("dark") {
        options.set(Key::Theme, Some("light"));
    }
    format!(
        "<iframe src=\"{}\" title=\"Fair Tally\" width=\"100%\" height=\"{}\" style=\"border: 0\" allow=\"clipboard-write\"></iframe>",
        page_address(&options, folder),
        frame_height(&options),
    )
}

/// Returns the iframe's height in pixels. An iframe can't resize itself, so the height is enough
/// for a question, its board and its feedback on a phone. Longer content, such as the results of a
/// set of questions, scrolls inside the iframe.
fn frame_height(options: &Options) -> u32 {
    const HEADER_AND_TABS: u32 = 160;
    let task = match options.view() {
        View::Solve => 480,
        View::Play if options.is_on(Key::Path) || options.is_on(Key::Proof) => 520,
        View::Play | View::Drill => 440,
        View::Code => 620,
    };
    if options.is_on(Key::Compact) { task } else { task + HEADER_AND_TABS }
}

/// The address of the page with these options, escaped for use in an HTML attribute.
fn page_address(options: &Options, folder: &str) -> String {
    escaped(&format!("{folder}index.html{}", options.to_link()))
}

fn escaped(text: &str) -> String {
    text.render().into_string()
}
